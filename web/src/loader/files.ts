// The lab's large files: from the device if they are there, else in the order a student needs them.
import type { PythonAssets } from "../python/host";
import { fileNamed, type Packed, release } from "../release/release";
import * as vault from "../release/vault";
import { download } from "./download";
import { language, needed } from "./needs";
import { openReader } from "./reader";
import { status } from "./status";

/** What the device held when this visit began. Where storage is blocked, nothing. */
const stored = vault
  .readAll()
  .catch(() => new Map<string, Blob>())
  .then((blobs) => {
    for (const file of release.files) {
      if (blobs.get(file.key)?.size === file.size) status.setReceived(file, file.packedSize);
      else blobs.delete(file.key);
    }
    return blobs;
  });

const loads = new Map<Packed, Promise<Blob>>();
const writes: Promise<boolean>[] = [];

/** Waits through any break in the link. */
export function load(name: string): Promise<Blob> {
  return obtain(fileNamed(name, language()), true);
}

/** Rejects if the course in that language is neither stored nor within reach. */
export function loadCourseIn(other: string): Promise<Blob> {
  return obtain(fileNamed("course.data", other), false);
}

export const pythonAssets: PythonAssets = {
  load(name) {
    status.runNeedsMore ||= fileNamed(name, language()).stage === "later";
    return load(name);
  },
  recall: async (key) => (await stored).get(release.madePrefix + key),
  keep: (key, blob) => vault.write(release.madePrefix + key, blob),
};

export async function wasAllStored(): Promise<boolean> {
  const blobs = await stored;
  return needed().every(({ key }) => blobs.has(key));
}

/** Gets whatever is still missing, and says whether the device kept it all. */
export async function storeAll(): Promise<boolean> {
  for (const file of needed()) await obtain(file, true);
  return (await Promise.all(writes)).every(Boolean);
}

function obtain(file: Packed, persists: boolean): Promise<Blob> {
  const blob = loads.get(file) ?? stored.then((blobs) => blobs.get(file.key) ?? bringIn(file, persists));
  loads.set(file, blob);
  blob.catch(() => loads.delete(file));
  return blob;
}

async function bringIn(file: Packed, persists: boolean): Promise<Blob> {
  if (file.stage === "python") {
    await Promise.all(needed().map((first) => first.stage === "app" && obtain(first, true)));
  }
  const meanwhile = await vault.read(file.key).catch(() => undefined); // Another tab may have fetched it.
  if (meanwhile?.size === file.size) {
    status.setReceived(file, file.packedSize);
    return meanwhile;
  }
  if (persists) status.setPhase("downloading");
  const blob = await download(file, persists);
  writes.push(
    vault.write(file.key, blob).then(
      () => true,
      () => false,
    ),
  );
  return blob;
}

let inspection: Promise<boolean> | undefined;

/** Drops stored files that a power cut left short, so that they are fetched again. Says if there were any. */
export function dropUnreadable(): Promise<boolean> {
  inspection ??= stored.then(async (blobs) => {
    const before = blobs.size;
    const reader = openReader();
    for (const file of release.files) {
      const blob = blobs.get(file.key);
      if (!blob || (await reader.canRead(blob))) continue;
      await vault.remove(file.key);
      blobs.delete(file.key);
      loads.delete(file);
      status.setReceived(file, 0);
    }
    reader.close();
    return blobs.size < before;
  });
  return inspection;
}
