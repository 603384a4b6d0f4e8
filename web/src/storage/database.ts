import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { abortOnLeaving } from "./leaving";

export type Range = [from: string, to: string];

export type Put = [key: string, record: string, copyOf: string];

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

type Records = IDBPObjectStore<unknown, [typeof table], typeof table, "readonly" | "readwrite">;

async function fetchAll(records: Records, ranges: Range[]): Promise<Map<string, unknown>> {
  const found = await Promise.all(
    ranges.map(([from, to]) => {
      const range = IDBKeyRange.bound(from, to, false, true);
      return Promise.all([records.getAllKeys(range), records.getAll(range)]);
    }),
  );
  return new Map(found.flatMap(([keys, values]) => keys.map((key, i) => [String(key), values[i]])));
}

// Keys and records in turn. Only text is ever written, so anything else is damage, marked so as never to pass for JSON.
function asPairs(found: Map<string, unknown>): string[] {
  const asText = (value: unknown) => (typeof value === "string" ? value : `not text: ${JSON.stringify(value)}`);
  return [...found].flatMap(([key, value]) => [key, asText(value)]);
}

export function read(ranges: Range[]): Promise<string[]> {
  return connected(async (database) => {
    const { store } = abortOnLeaving(database.transaction(table));
    return asPairs(await fetchAll(store, ranges));
  });
}

/** Resolves to the keys that were put. */
export function update(ranges: Range[], decide: (pairs: string[]) => Put[]): Promise<string[]> {
  return connected(async (database) => {
    // Without "strict", a completed write may still be lost in a power cut.
    const transaction = abortOnLeaving(database.transaction(table, "readwrite", { durability: "strict" }));
    const { store, done } = transaction;
    const carryOut = async (): Promise<string[]> => {
      const found = await fetchAll(store, ranges);
      const puts = decide(asPairs(found));
      const requests: Promise<unknown>[] = [];
      try {
        for (const [key, record, copyOf] of puts) {
          const value = copyOf ? found.get(copyOf) : record;
          requests.push(value === "" ? store.delete(key) : store.put(value, key));
        }
      } catch (error) {
        void Promise.allSettled(requests);
        transaction.abort(); // Otherwise the puts before this one would be committed.
        throw error;
      }
      await Promise.all(requests);
      return puts.map(([key]) => key);
    };
    return (await Promise.all([carryOut(), done]))[0];
  });
}
