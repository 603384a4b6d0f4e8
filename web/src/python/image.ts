// A copy of Python's memory. Most of that memory is constants, an idle stack and unused heap, left out here.
import type { Emscripten } from "./pyodide";

/** Memory below this address holds only constants. The build defines it. */
declare const CONSTANTS_END: number;

export interface Image {
  statics: Uint8Array<ArrayBuffer>;
  heap: Uint8Array<ArrayBuffer>;
}

/** An image that is no longer needed may be written over, which is far quicker than filling new memory. */
export function capture(module: Emscripten, spare?: Image): Image {
  const copy = (from: number, to: number, old?: Uint8Array<ArrayBuffer>) => {
    const bytes = old?.length === to - from ? old : new Uint8Array(to - from);
    bytes.set(module.HEAPU8.subarray(from, to));
    return bytes;
  };
  return {
    statics: copy(CONSTANTS_END, module._emscripten_stack_get_end(), spare?.statics),
    heap: copy(module._emscripten_stack_get_base(), module._sbrk(0), spare?.heap),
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
