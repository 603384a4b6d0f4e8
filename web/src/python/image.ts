// A copy of Python's memory. Most of that memory is constants, an idle stack and unused heap, left out here.
import type { Emscripten } from "./pyodide";

/** Memory below this address holds only constants. The build defines it. */
declare const CONSTANTS_END: number;

export interface Image {
  statics: Uint8Array<ArrayBuffer>;
  heap: Uint8Array<ArrayBuffer>;
}

export function capture(module: Emscripten): Image {
  return {
    statics: module.HEAPU8.slice(CONSTANTS_END, module._emscripten_stack_get_end()),
    heap: module.HEAPU8.slice(module._emscripten_stack_get_base(), module._sbrk(0)),
  };
}

export function restore(module: Emscripten, image: Image): void {
  const heapStart = module._emscripten_stack_get_base();
  const size = heapStart + image.heap.length;
  if (size > module.HEAPU8.length) module.growMemory(size);
  module.HEAPU8.set(image.statics, CONSTANTS_END);
  module.HEAPU8.set(image.heap, heapStart);
}

const PREFIX_BYTES = 8;

export function writeSnapshot({ statics, heap }: Image): Blob {
  return new Blob([new Int32Array([statics.length, checksum([statics, heap])]), statics, heap]);
}

/** Throws if the snapshot is damaged: a flipped bit could otherwise become a wrong verdict. */
export async function readSnapshot(blob: Blob): Promise<Image> {
  const buffer = await blob.arrayBuffer();
  const [staticsSize = 0, sum] = new Int32Array(buffer, 0, 2);
  const statics = new Uint8Array(buffer, PREFIX_BYTES, staticsSize);
  const heap = new Uint8Array(buffer, PREFIX_BYTES + staticsSize);
  if (checksum([statics, heap]) !== sum) throw new Error("the snapshot is damaged");
  return { statics, heap };
}

function checksum(parts: Uint8Array[]): number {
  let sum = 1;
  for (const part of parts) {
    const words = new Int32Array(part.buffer, part.byteOffset, part.length >> 2);
    for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + (words[i] as number)) | 0;
  }
  return sum;
}
