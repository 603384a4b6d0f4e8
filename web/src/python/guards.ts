// What a run can do outside wasm memory, where rolling memory back does not reach.
import type { Emscripten } from "./pyodide";

const MAX_MEMORY = 256 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const FILE_CHANGES = ["mknod", "unlink", "rename", "rmdir", "chdir", "symlink", "doChmod", "doTruncate"];

/** Makes Python raise MemoryError well before a phone would kill the tab. */
export function limitMemory(module: Emscripten, onRefusal: () => void): void {
  const grow = module.memory.grow.bind(module.memory);
  module.memory.grow = (pages: number) => {
    if (module.HEAPU8.length + pages * WASM_PAGE <= MAX_MEMORY) return grow(pages);
    onRefusal();
    throw new RangeError("out of memory");
  };
}

export function watchFiles({ FS }: Emscripten, onChange: () => void): void {
  for (const name of FILE_CHANGES) before(FS, name, onChange);
  before(FS, "write", (stream) => FS.isFile(stream.node.mode) && onChange());
}

// biome-ignore lint/suspicious/noExplicitAny: wraps Emscripten's untyped functions.
function before(owner: any, name: string, hook: (...args: any[]) => unknown): void {
  const original = owner[name].bind(owner);
  owner[name] = (...args: unknown[]) => {
    hook(...args);
    return original(...args);
  };
}

const realDateNow = Date.now;
export const realNow = performance.now.bind(performance);

/** Moves every clock that Python can read, so that time.sleep need not wait. */
export function setClockAhead(milliseconds: number): void {
  Date.now = () => realDateNow() + milliseconds;
  performance.now = () => realNow() + milliseconds;
}
