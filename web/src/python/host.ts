// Python for the page: sandboxes on demand, started from a snapshot made on this device.
import { type Frame, openFrame } from "./frame";
import { type Edition, Process } from "./process";
import { Sandbox, type Supplier } from "./sandbox";
import { splice } from "./splice";

const SNAPSHOT = "python-snapshot";

/** pyruntime.First and pyruntime.Later. */
export type PythonFile =
  "python-worker.js" | "python.wasm" | "python-core.zip" | "python-rest.patch" | "python-rest.zip";

export interface PythonAssets {
  load(name: PythonFile): Promise<Blob>;
  recall(key: string): Promise<Blob | undefined>;
  keep(key: string, blob: Blob): Promise<void>;
}

export interface PythonHost {
  /** The sandbox for lessons, started at once. It shares the page's process, as another costs time and memory. */
  main: Sandbox;
  /** A sandbox that no code has touched, apart from the page: it may be given anybody's code. */
  open(): Sandbox;
  /** Settles once the snapshot is kept, or cannot be. */
  prepared: Promise<void>;
}

export function createPythonHost(assets: PythonAssets, open = openFrame): PythonHost {
  let snapshot = assets.recall(SNAPSHOT).catch(() => undefined);
  let kept: Promise<void> | undefined;
  /** Once one job has needed the whole of Python, later workers start with it. */
  let completed: Edition | undefined;

  const frameThatIs = (apart: boolean) => untilLost(() => open(assets.load("python-worker.js"), apart));
  const [near, apart] = [frameThatIs(false), frameThatIs(true)];
  const firstPart = async (): Promise<Edition> => {
    const [wasm, core] = await Promise.all([assets.load("python.wasm"), assets.load("python-core.zip")]);
    return { wasm, core };
  };
  const whole = once(async () => {
    const [{ wasm, core }, patch, library] = await Promise.all([
      firstPart(),
      assets.load("python-rest.patch"),
      assets.load("python-rest.zip"),
    ]);
    completed = { wasm: await splice(wasm, patch), core, library };
    return completed;
  });

  async function start(frame: () => Promise<Frame>): Promise<Process> {
    const [place, edition, stored] = await Promise.all([frame(), completed ?? firstPart(), snapshot]);
    const process = new Process(place);
    try {
      const made = await process.load(edition, stored);
      if (made) {
        snapshot = Promise.resolve(made);
        kept = assets.keep(SNAPSHOT, made);
        kept.catch(() => {}); // Without storage, the next visit starts cold.
      }
      return process;
    } catch (error) {
      process.kill();
      // The snapshot may be damaged, or this browser may start Python by a path that the first part lacks.
      if (stored) snapshot = Promise.resolve(undefined);
      else if (!edition.library && /RuntimeError/.test(String(error))) await whole();
      else throw error;
      return start(frame);
    }
  }

  const first = start(near);
  const supplier = (frame: () => Promise<Frame>): Supplier => ({
    // Later starts wait for the first, whose snapshot makes them quick.
    start: () => first.catch(() => {}).then(() => start(frame)),
    whole,
  });
  return {
    main: new Sandbox(supplier(near), first),
    open: () => new Sandbox(supplier(apart)),
    prepared: first.then(() => kept).catch(() => {}),
  };
}

/** Shares one frame among all callers, and then its successor. */
function untilLost(open: () => Promise<Frame>): () => Promise<Frame> {
  let latest: Frame | undefined;
  const frame = once(async () => {
    latest = await open();
    return latest;
  });
  return () => {
    if (latest?.lost) {
      latest = undefined;
      frame.forget();
    }
    return frame();
  };
}

/** Shares one result among all callers. A failure is not kept, so the next call tries again. */
function once<T>(make: () => Promise<T>): (() => Promise<T>) & { forget(): void } {
  let result: Promise<T> | undefined;
  const forget = () => {
    result = undefined;
  };
  const get = () => {
    result ??= make();
    result.catch(forget);
    return result;
  };
  return Object.assign(get, { forget });
}
