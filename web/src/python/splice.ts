// Makes the whole of Python's wasm from its first part and the patch that app/build/patches wrote.

/**
 * A patch is a count, that many steps, and then the bytes that they insert. A step is three numbers:
 * how many bytes of the first part to keep, how many to skip, and how many to insert.
 */
export async function splice(first: Blob, patch: Blob): Promise<Blob> {
  const [old, patchBuffer] = await Promise.all([first.arrayBuffer(), patch.arrayBuffer()]);
  const [count = 0] = new Uint32Array(patchBuffer, 0, 1);
  const steps = new Uint32Array(patchBuffer, 4, count * 3);
  const whole = new Uint8Array(old.byteLength + patchBuffer.byteLength);
  let [read, taken, written] = [0, 4 + steps.byteLength, 0];
  for (let i = 0; i < steps.length; i += 3) {
    const [keep = 0, skip = 0, insert = 0] = steps.subarray(i, i + 3);
    whole.set(new Uint8Array(old, read, keep), written);
    whole.set(new Uint8Array(patchBuffer, taken, insert), written + keep);
    read += keep + skip;
    taken += insert;
    written += keep + insert;
  }
  return new Blob([whole.subarray(0, written)]);
}
