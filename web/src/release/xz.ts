import { XzReadableStream } from "xz-decompress";

/** Rejects anything cut short, changed, or not xz at all: the format ends in a checksum. */
export async function unpack(packed: ReadableStream<Uint8Array>): Promise<Blob> {
  const reader = new XzReadableStream(packed).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value as Uint8Array<ArrayBuffer>);
  }
  return new Blob(parts);
}
