import { type IDBPDatabase, openDB } from "idb";

export type Range = [from: string, to: string];

export interface Write {
  key: string;
  record: string;
  over: string[];
  aside: string;
  damaged: string;
}

const databaseName = "retrylab-work";
const table = "records";

let connection: Promise<IDBPDatabase> | undefined;

// Asking for no particular version opens a database that a newer release has upgraded, too.
async function connect(version?: number): Promise<IDBPDatabase> {
  const database = await openDB(databaseName, version, {
    upgrade: (upgrading) => void upgrading.createObjectStore(table),
    blocking: () => database.close(),
  });
  if (database.objectStoreNames.contains(table)) return database;
  database.close();
  return connect(database.version + 1);
}

// Browsers close idle connections, so a failure is tried once more on a new one.
async function connected<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    connection ??= connect();
    return await use(await connection);
  } catch {
    connection?.then((database) => database.close()).catch(() => {});
    connection = connect();
    return use(await connection);
  }
}

// Only text is ever written, so anything else is damage. It is marked so as never to pass for JSON.
function asText(value: unknown): string {
  if (value === undefined) return "";
  return typeof value === "string" ? value : `not text: ${JSON.stringify(value)}`;
}

/** Resolves to keys and records in turn. */
export function read(ranges: Range[]): Promise<string[]> {
  return connected(async (database) => {
    const { store } = database.transaction(table);
    const found = await Promise.all(
      ranges.map(([from, to]) => {
        const range = IDBKeyRange.bound(from, to, false, true);
        return Promise.all([store.getAllKeys(range), store.getAll(range)]);
      }),
    );
    return found.flatMap(([keys, values]) => keys.flatMap((key, i) => [String(key), asText(values[i])]));
  });
}

/** A late write is older than a stored record that it has not seen, so it is the one that goes aside. */
export function write(writes: Write[], late: boolean): Promise<string[]> {
  return connected(async (database) => {
    // Without "strict", a completed write may still be lost in a power cut.
    const { store, done } = database.transaction(table, "readwrite", { durability: "strict" });
    const asides: string[] = [];
    const applied = writes.map(async ({ key, record, over, aside, damaged }) => {
      const stored: unknown = await store.get(key);
      const unseen = ![...over, record, ""].includes(asText(stored));
      const outdated = late && unseen && asText(stored) !== damaged;
      if (unseen && aside) {
        asides.push(aside);
        await store.put(outdated ? record : stored, aside);
      }
      if (outdated) return;
      await (record ? store.put(record, key) : store.delete(key));
    });
    await Promise.all([done, ...applied]);
    return asides;
  });
}
