// The page's end of one worker. Whatever the worker says is untrusted data.
import type { Frame, Spawned } from "./frame";
import {
  type FromWorker,
  haltReply,
  type Job,
  LAST_ANNOUNCED,
  type Load,
  type Outcome,
  type ToWorker,
} from "./protocol";
import { watch } from "./watchdog";

const WATCH_RUN_AFTER_MS = 400;
const WATCH_LOAD_AFTER_MS = 10_000;
// These are seconds of work. A worker that has just spoken will stop its own run, and name the line,
const QUIET = 0.5;
// but it is not believed for ever.
const BENEFIT_OF_DOUBT = 30;
const MAX_REPLY = 16 * 2 ** 20;

/** The files of Python. With a library they are all of it. */
export interface Edition {
  wasm: Blob;
  core: Blob;
  library?: Blob;
}

export class Process {
  whole = false;
  private readonly worker: Spawned;
  private listener: (message: FromWorker) => void = () => {};

  constructor(private readonly frame: Frame) {
    this.worker = frame.spawn((failed) => this.listener({ failed }));
    this.worker.port.onmessage = ({ data }) => this.listener(data);
  }

  /** Starts Python, or completes it. A start with no snapshot answers with one. */
  load({ wasm, core, library }: Edition, snapshot?: Blob): Promise<Blob | undefined> {
    this.whole = Boolean(library);
    this.worker.give(this.whole ? "whole" : "first", wasm);
    return this.ask({ core, library, snapshot } satisfies Load, WATCH_LOAD_AFTER_MS, (resolve) => ({
      heard: (message) => Object(message).ready && resolve(Object(message).snapshot),
      paced: () => {},
    }));
  }

  /**
   * Gives up on a run that has used its allowance without letting the worker look at it.
   * Rejects if the device ended or stalled the worker, as then nothing is known about the program.
   */
  run(job: Job): Promise<Outcome> {
    let [at, work, heardAt] = [-1, 0, 0];
    let startedAt: number | undefined;
    return this.ask({ job }, WATCH_RUN_AFTER_MS, (resolve, reject) => {
      const abandon = (why: "timeout" | "crash") =>
        resolve({ reply: haltReply(why, at, true), spent: true, unplaced: !job.verbose && at >= LAST_ANNOUNCED });
      return {
        heard: (message) => {
          if (typeof message === "number") at = message;
          else if (message === "started") startedAt = heardAt = work;
          else if (message === "working") heardAt = work;
          else if (this.isOutcome(message)) resolve(message.outcome);
          else abandon("crash");
        },
        paced(done) {
          work = done;
          const overdue = work > job.seconds + BENEFIT_OF_DOUBT;
          if (startedAt === undefined) overdue && reject(new Error("Python never began the job"));
          else if (overdue || (work - startedAt >= job.seconds && work - heardAt >= QUIET)) abandon("timeout");
        },
      };
    });
  }

  kill(): void {
    this.worker.kill();
    this.listener({ failed: "stopped" });
  }

  private ask<T>(message: ToWorker, watchAfterMs: number, converse: Conversation<T>): Promise<T> {
    let endWatch: () => void;
    return new Promise<T>((resolve, reject) => {
      const { heard, paced } = converse(resolve, reject);
      endWatch = watch(this.frame, watchAfterMs, { paced, lost: () => reject(new Error("the sandbox went silent")) });
      this.listener = (reply) => {
        const { failed } = Object(reply);
        if (failed === undefined) heard(reply);
        else reject(new Error(String(failed).slice(0, 200)));
      };
      this.worker.port.postMessage(message);
    }).finally(() => {
      endWatch();
      this.listener = () => {};
    });
  }

  private isOutcome(message: unknown): message is { outcome: Outcome } {
    const { outcome } = Object(message);
    if (!outcome) return false;
    const { reply } = outcome;
    return reply === undefined ? !this.whole : typeof reply === "string" && reply.length <= MAX_REPLY;
  }
}

type Conversation<T> = (
  resolve: (answer: T) => void,
  reject: (error: Error) => void,
) => { heard(message: FromWorker): void; paced(work: number): void };
