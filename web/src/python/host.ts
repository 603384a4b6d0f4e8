// Python for the page: sandboxes on demand, started from a snapshot made on this device.
import { type Frame, openFrame } from "./frame";
import { Process } from "./process";
import { Sandbox, type Supplier } from "./sandbox";

const SNAPSHOT = "python-snapshot";

export type PythonFile = "python-worker.js" | "python.wasm" | "python-core.zip" | "python-rest.zip";

export interface PythonAssets {
  load(name: PythonFile): Promise<Blob>;
  recall(key: string): Promise<Blob | undefined>;
  keep(key: string, blob: Blob): Promise<void>;
}

export interface PythonHost {
  /** The sandbox for lessons, started at once. */
  main: Sandbox;
  /** A sandbox that no code has touched. */
  open(): Sandbox;
  /** Settles once the snapshot is kept, or cannot be. */
  prepared: Promise<void>;
}

export function createPythonHost(assets: PythonAssets): PythonHost {
  let snapshot = assets.recall(SNAPSHOT).catch(() => undefined);
  let kept: Promise<void> | undefined;
  let parts: Promise<[Frame, Blob]> | undefined;

  async function start(): Promise<Process> {
    parts ??= Promise.all([
      openFrame(assets.load("python-worker.js"), assets.load("python.wasm")),
      assets.load("python-core.zip"),
    ]);
    const [frame, core] = await parts.catch((error) => {
      parts = undefined;
      throw error;
    });
    const process = new Process(frame);
    const stored = await snapshot;
    try {
      const made = await process.load({ core, snapshot: stored });
      if (made) {
        snapshot = Promise.resolve(made);
        kept = assets.keep(SNAPSHOT, made);
        kept.catch(() => {}); // Without storage, the next visit starts cold.
      }
      return process;
    } catch (error) {
      process.kill();
      if (!stored) throw error;
      snapshot = Promise.resolve(undefined);
      return start();
    }
  }

  const first = start();
  let unclaimed: Promise<Process> | undefined = first;
  const supplier: Supplier = {
    start() {
      // Later starts wait for the first, whose snapshot makes them quick.
      const process = unclaimed ?? first.then(start, start);
      unclaimed = undefined;
      return process;
    },
    library: () => assets.load("python-rest.zip"),
  };
  return {
    main: new Sandbox(supplier),
    open: () => new Sandbox(supplier),
    prepared: first.then(() => kept).catch(() => {}),
  };
}
