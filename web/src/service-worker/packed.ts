// An update's large files.
import { type Amount, UPDATES } from "../release/home";
import { release, total } from "../release/release";
import { Damaged, once, Transfer, type Unpack } from "../release/transfer";
import * as vault from "../release/vault";
import { unpack } from "../release/xz";

/** The languages whose course is on the device, from this release or another. */
export async function storedLanguages(): Promise<string[]> {
  const keys = [...(await vault.readAll()).keys()].filter((key) => !vault.isPiece(key));
  const stem = (key: string) => key.split(".")[0];
  return release.files
    .filter(({ name, key }) => name === "course.data" && keys.some((stored) => stem(stored) === stem(key)))
    .flatMap(({ language }) => language ?? []);
}

export async function storePacked(languages: string[]): Promise<void> {
  const present = await vault.readAll();
  const missing = release.files.filter(
    ({ key, language }) => !present.has(key) && (!language || languages.includes(language)),
  );
  const pages = new BroadcastChannel(UPDATES);
  const size = total(missing.map(({ packedSize }) => packedSize));
  let done = 0;
  try {
    for (const file of missing) {
      const tell = (received: number) => pages.postMessage({ received: done + received, total: size } satisfies Amount);
      const transfer = new Transfer(file, tell);
      const run = () => transfer.run(unpackHere, once);
      await vault.write(
        file.key,
        await run().catch((error) => (error instanceof Damaged ? run() : Promise.reject(error))),
      );
      done += file.packedSize;
    }
  } finally {
    pages.close();
  }
}

const unpackHere: Unpack = async (pieces) => {
  const parts: BlobPart[] = [];
  for await (const piece of pieces) parts.push(piece);
  return unpack(new Blob(parts).stream()).catch((error) => Promise.reject(new Damaged(`${error}`)));
};
