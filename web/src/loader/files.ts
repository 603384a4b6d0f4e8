// The lab's large files: from the device if they are there, else in the order a student needs them.
import type { PythonAssets } from "../python/host";
import { type PackedName, release } from "../release/release";
import * as vault from "../release/vault";
import { Download } from "./download";
import { pageLoaded } from "./moments";
import { retrying } from "./retry";
import { status } from "./status";

const APP: PackedName[] = ["course.data", "page.js", "app.wasm"];
const PYTHON: PackedName[] = ["python-worker.js", "python-core.zip", "python.wasm"];
const ALL = Object.keys(release.packed) as PackedName[];

/** What the device held when this visit began. Where storage is blocked, nothing. */
const stored = vault
  .readAll()
  .catch(() => new Map<string, Blob>())
  .then((blobs) => {
    for (const name of ALL) {
      const { url, size, packedSize } = release.packed[name];
      if (blobs.get(url)?.size === size) status.setReceived(name, packedSize);
      else blobs.delete(url);
    }
    return blobs;
  });

const loads = new Map<PackedName, Promise<Blob>>();
const writes: Promise<boolean>[] = [];

export function load(name: PackedName): Promise<Blob> {
  const blob = loads.get(name) ?? stored.then((blobs) => blobs.get(release.packed[name].url) ?? download(name));
  loads.set(name, blob);
  return blob;
}

export const pythonAssets: PythonAssets = {
  load,
  recall: async (key) => (await stored).get(release.madePrefix + key),
  keep: (key, blob) => vault.write(release.madePrefix + key, blob),
};

export async function wasAllStored(): Promise<boolean> {
  const blobs = await stored;
  return ALL.every((name) => blobs.has(release.packed[name].url));
}

/** Gets whatever is still missing, and says whether the device kept it all. */
export async function storeAll(): Promise<boolean> {
  await Promise.all(ALL.map(load));
  return (await Promise.all(writes)).every(Boolean);
}

let inspection: Promise<boolean> | undefined;

/** Drops stored files that a power cut left short, so that they are fetched again. Says if there were any. */
export function dropUnreadable(): Promise<boolean> {
  inspection ??= stored.then(async (blobs) => {
    const before = blobs.size;
    for (const name of ALL) {
      const { url } = release.packed[name];
      const blob = blobs.get(url);
      if (!blob || (await isWhole(blob).catch(() => false))) continue;
      await vault.remove(url);
      blobs.delete(url);
      loads.delete(name);
      status.setReceived(name, 0);
    }
    return blobs.size < before;
  });
  return inspection;
}

/** Reads it all: in Chromium, reading only the missing end of a file never returns. */
async function isWhole(blob: Blob): Promise<boolean> {
  const reader = blob.stream().getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) size += part.value.length;
  return size === blob.size;
}

async function download(name: PackedName): Promise<Blob> {
  await pageLoaded;
  const earlier = APP.includes(name) ? [] : PYTHON.includes(name) ? APP : [...APP, ...PYTHON];
  await Promise.all(earlier.map(load));
  status.setPhase("downloading");
  const file = release.packed[name];
  const source = release.singleFile ? `data:;base64,${document.getElementById(file.url)?.textContent}` : file.url;
  const transfer = new Download(file, source, () => status.setReceived(name, transfer.received));
  const blob = await retrying(
    () => transfer.attempt(),
    () => transfer.received,
  );
  writes.push(
    vault.write(file.url, blob).then(
      () => true,
      () => false,
    ),
  );
  return blob;
}
