// The unpacked files on this device. IndexedDB, unlike the Cache API, also works
// over plain HTTP and from disk, and the page and the service worker share it.
import { type IDBPDatabase, openDB } from "idb";
import { release } from "./release";

const STORE = "files";

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  // Each copy of the site on an origin has its own.
  const name = `retrylab-files:${release.singleFile ? "single" : new URL(".", location.href).pathname}`;
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB(name, 1, {
    upgrade: (database) => database.createObjectStore(STORE),
    terminated: forget,
    blocking() {
      opened?.then((database) => database.close());
      forget();
    },
  });
  return opened;
}

/** Everything stored, in one round trip: a Blob is only a handle until it is read. */
export async function readAll(): Promise<Map<string, Blob>> {
  const { store } = (await open()).transaction(STORE);
  const [keys, blobs] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), blobs[index]]));
}

export async function write(key: string, blob: Blob): Promise<void> {
  // Strict, as the power may fail just after "Ready offline".
  const transaction = (await open()).transaction(STORE, "readwrite", { durability: "strict" });
  await Promise.all([transaction.store.put(blob, key), transaction.done]);
}

export async function remove(key: string): Promise<void> {
  await (await open()).delete(STORE, key);
}

/** Drops what belongs to other releases. */
export async function prune(): Promise<void> {
  const wanted = Object.values(release.packed).map(({ url }) => url);
  for (const key of (await readAll()).keys()) {
    if (!wanted.includes(key) && !key.startsWith(release.madePrefix)) await remove(key);
  }
}
