// Messages between the page, the sandboxed frame and its workers.

/** python.Request in checks/python. */
export interface Job {
  /** JSON for the harness. */
  text: string;
  seconds: number;
  cell: boolean;
  preload: string;
  /** Has the worker announce every call, and not only those up to LAST_ANNOUNCED. */
  verbose?: boolean;
}

/** The message before a call costs more than most calls do. */
export const LAST_ANNOUNCED = 2;

export interface Outcome {
  /** JSON for checks/python, or undefined when the job needs the rest of Python. */
  reply: string | undefined;
  /** The run left something that cannot be rolled back, so this Python must be replaced. */
  spent: boolean;
  /** The page gave up on the worker, and only a verbose run can tell in which call. */
  unplaced?: boolean;
}

/**
 * "started": the job's allowance begins, or begins again. "working": the worker is watching that allowance itself.
 * A number: solve is being called on the input with this index.
 */
export type Progress = "started" | "working" | number;

/** A worker is given wasm to go with each thing that it loads. The frame compiles each name once. */
export type ToFrame =
  | { script: Blob }
  | { spawn: number; port: MessagePort }
  | { give: number; name: string; wasm: Blob }
  | { kill: number };

/** A library means that the wasm is the whole of Python. A running worker then moves its state across. */
export type Load = { core: Blob; library?: Blob; snapshot?: Blob };

/** A worker told to keep pace runs no Python. It answers, again and again, with its meter's reading. */
export type ToWorker = Load | { job: Job } | { pace: true };

export type FromWorker = Progress | { ready: true; snapshot?: Blob } | { failed: string } | { outcome: Outcome };

export type HaltReason = "timeout" | "memory" | "recursion" | "crash";

/** The reply for a run that Python could not report itself. */
export function haltReply(reason: HaltReason, at: number, restarted = false): string {
  return JSON.stringify({ halt: { reason, at, restarted } });
}
