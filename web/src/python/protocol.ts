// Messages between the page, the sandboxed frame and its workers.

export interface Job {
  /** JSON for the harness, written by checks/python. */
  text: string;
  seconds: number;
  cell: boolean;
}

export interface Outcome {
  /** JSON for checks/python, or undefined when the job needs the rest of the library. */
  reply: string | undefined;
  /** The run left something that cannot be rolled back, so this Python must be replaced. */
  spent: boolean;
}

/** The time limit has (re)started, or solve is being called on the input with this index. */
export type Progress = "started" | number;

export type ToFrame = { script: Blob; wasm: Blob } | { spawn: number; port: MessagePort } | { kill: number };

export type ToWorker = { core: Blob; snapshot: Blob | undefined } | { library: Blob } | { job: Job };

export type FromWorker = Progress | { ready: true; snapshot?: Blob } | { failed: string } | { outcome: Outcome };

export type HaltReason = "timeout" | "memory" | "recursion" | "crash";

/** The reply for a run that Python could not report itself. */
export function haltReply(reason: HaltReason, at: number, restarted = false): string {
  return JSON.stringify({ halt: { reason, at, restarted } });
}
