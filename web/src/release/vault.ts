// The unpacked files on this device, and the pieces of those still on their way. IndexedDB,
// unlike the Cache API, also works over plain HTTP and from disk, and the page and the service worker share it.
import { type IDBPDatabase, openDB } from "idb";
import { abortOnLeaving } from "../storage/leaving";
import { home } from "./home";
import { release } from "./release";

const STORE = "files";

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  // Each copy of the site on an origin has its own.
  const name = `retrylab-files:${release.singleFile ? "single" : new URL(home).pathname}`;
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

async function begin<Mode extends IDBTransactionMode>(mode: Mode, options?: IDBTransactionOptions) {
  return abortOnLeaving((await open()).transaction(STORE, mode, options));
}

export function pieceKey(key: string, index: number): string {
  return `${key}#${index}`;
}

export function isPiece(key: string): boolean {
  return key.includes("#");
}

function withPieces(key: string): IDBKeyRange {
  return IDBKeyRange.bound(key, `${key}#:`); // ":" follows the digits.
}

/** Everything stored, in one round trip: a Blob is only a handle until it is read. */
export async function readAll(): Promise<Map<string, Blob>> {
  const { store } = await begin("readonly");
  const [keys, blobs] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [String(key), blobs[index]]));
}

export async function read(key: string): Promise<Blob | undefined> {
  return (await begin("readonly")).store.get(key);
}

export async function readBytes(key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const blob = await read(key);
  return blob && new Uint8Array(await blob.arrayBuffer());
}

/** A whole file takes the place of its pieces. */
export async function write(key: string, blob: Blob): Promise<void> {
  // Strict, as the power may fail just after "Ready offline".
  const { store, done } = await begin("readwrite", { durability: "strict" });
  // A private window of WebKit refuses a Blob. If that put is queued behind another request, the database hangs.
  await Promise.all([store.delete(withPieces(key)).then(() => store.put(blob, key)), done]);
}

export async function remove(key: string): Promise<void> {
  const { store, done } = await begin("readwrite");
  await Promise.all([store.delete(withPieces(key)), done]);
}

/** Drops what belongs to other releases. */
export async function prune(): Promise<void> {
  const wanted = [release.madePrefix, ...release.files.map(({ key }) => key)];
  for (const key of (await readAll()).keys()) {
    if (!wanted.some((start) => key.startsWith(start))) await remove(key);
  }
}
