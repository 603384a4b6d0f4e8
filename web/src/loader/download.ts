// Brings one packed file from where the lab came from: the host, or the single file's own text.
import { type Packed, release } from "../release/release";
import { Damaged, once, Transfer } from "../release/transfer";
import { pageLoaded } from "./moments";
import { retrying } from "./retry";
import { status } from "./status";
import { unpackInWorker } from "./unpack";

/** A host whose file is bad would cost the whole file at each retry. */
const WAITS_AFTER_DAMAGE = [1];

/** Unless it persists, it gives up at the first break. */
export async function download(file: Packed, persists: boolean): Promise<Blob> {
  await pageLoaded;
  if (release.singleFile) return takeFromThisFile(file);
  const transfer = new Transfer(file, (received) => status.setReceived(file, received));
  if (!persists) return transfer.run(unpackInWorker, once);
  return retrying(() => transfer.run(unpackInWorker, retrying), undefined, WAITS_AFTER_DAMAGE);
}

async function takeFromThisFile(file: Packed): Promise<Blob> {
  async function* whole(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    const text = document.getElementById(file.key)?.textContent ?? "";
    const reply = await fetch(`data:;base64,${text}`).catch(() => Promise.reject(new Damaged(file.key)));
    yield new Uint8Array(await reply.arrayBuffer());
  }
  try {
    const blob = await unpackInWorker(whole());
    status.setReceived(file, file.packedSize);
    return blob;
  } catch (error) {
    if (error instanceof Damaged) status.setPhase("incomplete");
    throw error;
  }
}
