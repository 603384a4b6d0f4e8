// Whether this browser can run the lab, found out before anything large is fetched.

// biome-ignore format: one section of the module to a line
const NEEDED_WASM = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 1, 111, 0, // A function that takes an externref, from Chrome 96,
  3, 2, 1, 0,
  10, 8, 1, 6, 0, 6, 64, 25, 11, 11, // and has a try and a catch_all, from Firefox 100.
];

export function isCapable(): boolean {
  return (
    typeof WebAssembly === "object" &&
    typeof WebAssembly.compileStreaming === "function" &&
    WebAssembly.validate(new Uint8Array(NEEDED_WASM)) &&
    typeof Worker === "function" &&
    typeof BroadcastChannel === "function" // From Safari 15.4.
  );
}
