// A copy of Python's memory. Half of that memory is an idle stack and unused heap, left out here.
import type { Emscripten } from "./pyodide";

export interface Image {
  statics: Uint8Array<ArrayBuffer>;
  heap: Uint8Array<ArrayBuffer>;
}

export function capture(module: Emscripten): Image {
  return {
    statics: module.HEAPU8.slice(0, module._emscripten_stack_get_end()),
    heap: module.HEAPU8.slice(module._emscripten_stack_get_base(), module._sbrk(0)),
  };
}

export function restore(module: Emscripten, image: Image): void {
  const heapStart = module._emscripten_stack_get_base();
  const size = heapStart + image.heap.length;
  if (size > module.HEAPU8.length) module.growMemory(size);
  module.HEAPU8.set(image.statics);
  module.HEAPU8.set(image.heap, heapStart);
}

/** An image, with the header in which Pyodide describes its JavaScript side. */
export interface Snapshot extends Image {
  header: Uint8Array<ArrayBuffer>;
}

/** Cuts the header from one of Pyodide's snapshots, whose second word is the header's length. */
export function headerOf(pyodideSnapshot: Uint8Array): Uint8Array<ArrayBuffer> {
  return pyodideSnapshot.slice(0, new DataView(pyodideSnapshot.buffer).getUint32(4, true));
}

const PREFIX_BYTES = 16;

export function writeSnapshot({ header, statics, heap }: Snapshot): Blob {
  const parts = [header, statics, heap];
  const prefix = new Int32Array([...parts.map((part) => part.length), checksum(parts)]);
  return new Blob([prefix, ...parts]);
}

/** Throws if the snapshot is damaged: a flipped bit could otherwise become a wrong verdict. */
export async function readSnapshot(blob: Blob): Promise<Snapshot> {
  const buffer = await blob.arrayBuffer();
  const [headerSize = 0, staticsSize = 0, heapSize = 0, sum] = new Int32Array(buffer, 0, 4);
  const header = new Uint8Array(buffer, PREFIX_BYTES, headerSize);
  const statics = new Uint8Array(buffer, PREFIX_BYTES + headerSize, staticsSize);
  const heap = new Uint8Array(buffer, PREFIX_BYTES + headerSize + staticsSize, heapSize);
  if (checksum([header, statics, heap]) !== sum) throw new Error("the snapshot is damaged");
  return { header, statics, heap };
}

function checksum(parts: Uint8Array[]): number {
  let sum = 1;
  for (const part of parts) {
    const words = new Int32Array(part.buffer, part.byteOffset, part.length >> 2);
    for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + (words[i] as number)) | 0;
  }
  return sum;
}
