// What a run can do outside wasm memory, where rolling memory back does not reach.
import type { Emscripten } from "./pyodide";

const MAX_MEMORY = 256 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const FILE_CHANGES = ["mknod", "unlink", "rename", "rmdir", "chdir", "symlink", "doChmod", "doTruncate"];

interface File {
  contents: Uint8Array;
  usedBytes: number;
  parent: { contents: Record<string, File> };
  name: string;
}

export interface Refusals {
  /** Python is about to raise MemoryError. */
  memory(): void;
  /** Must throw, or the file grows. */
  file(): never;
}

/** Holds Python's memory and its files, together, well below the point at which a phone would kill the tab. */
export function limitMemory(module: Emscripten, refuse: Refusals): void {
  const { FS } = module;
  const files = new Set<File>();
  let inFiles = 0; // At most this, as some may have been deleted.
  const isHeld = (file: File) =>
    file.parent.contents[file.name] === file || FS.streams.some((stream?: { node: File }) => stream?.node === file);
  const fits = (more: number) => module.HEAPU8.length + inFiles + more <= MAX_MEMORY;
  const hasRoom = (more: number) => {
    if (fits(more)) return true;
    inFiles = 0;
    for (const file of files) {
      if (isHeld(file)) inFiles += file.contents.length;
      else files.delete(file);
    }
    return fits(more);
  };

  const grow = module.memory.grow.bind(module.memory);
  module.memory.grow = (pages: number) => {
    if (hasRoom(pages * WASM_PAGE)) return grow(pages);
    refuse.memory();
    throw new RangeError("out of memory");
  };
  // A file grows by moving to a larger array, so for a moment it has both.
  const enlarge = (file: File, size: number) => {
    if (size <= file.contents.length) return;
    if (!hasRoom(size)) refuse.file();
    files.add(file);
    inFiles += Math.max(size, file.contents.length * 2);
  };
  before(FS, "write", (stream, _data, _start, length, position) => {
    const end = (position ?? (stream.isAppend ? stream.node.usedBytes : stream.position)) + length;
    if (FS.isFile(stream.node.mode)) enlarge(stream.node, end);
  });
  before(FS.filesystems.MEMFS, "resizeFileStorage", enlarge);
}

/** onChange hears of each change before it is made. */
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

const READING_MS = 0.001;

export interface Clock {
  date(): number;
  uptime(): number;
}

const realClock: Clock = { date: realDateNow, uptime: realNow };

/** A clock that only readings move, so that a program cannot see how slow its device is. */
export function stillClock(): Clock {
  const [date, uptime] = [realDateNow(), realNow()];
  let readings = 0;
  return { date: () => date + ++readings * READING_MS, uptime: () => uptime + ++readings * READING_MS };
}

/** Moves every clock that Python can read, so that time.sleep need not wait. */
export function setClockAhead(milliseconds: number, clock = realClock): void {
  Date.now = () => clock.date() + milliseconds;
  performance.now = () => clock.uptime() + milliseconds;
}
