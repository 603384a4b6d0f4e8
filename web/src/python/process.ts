// The page's end of one worker. Whatever the worker says is untrusted data.
import type { Frame } from "./frame";
import { type FromWorker, haltReply, type Job, type Outcome, type ToWorker } from "./protocol";

// How long after its time limit a run that ignores signals is killed.
const GRACE_MS = 600;
// Importing the library restarts the time limit, but only for this long.
const IMPORTING_MS = 20_000;
const MAX_REPLY = 16 * 2 ** 20;

export class Process {
  private readonly worker: ReturnType<Frame["spawn"]>;
  private listener: (message: FromWorker) => void = () => {};

  constructor(frame: Frame) {
    this.worker = frame.spawn((failed) => this.listener({ failed }));
    this.worker.port.onmessage = ({ data }) => this.listener(data);
  }

  /** Gives the worker something to load. A cold start answers with its snapshot. */
  load(message: ToWorker): Promise<Blob | undefined> {
    return new Promise((resolve, reject) => {
      this.listener = (reply) => {
        if (typeof reply !== "object" || reply === null) return;
        if ("ready" in reply) resolve(reply.snapshot);
        else if ("failed" in reply) reject(new Error(reply.failed));
      };
      this.worker.port.postMessage(message);
    });
  }

  run(job: Job): Promise<Outcome> {
    return new Promise((resolve) => {
      let at = -1;
      let timer = 0;
      const began = performance.now();
      const finish = (outcome: Outcome) => {
        clearTimeout(timer);
        this.listener = () => {};
        resolve(outcome);
      };
      const abandon = (reason: "timeout" | "crash") => finish({ reply: haltReply(reason, at, true), spent: true });
      const startTimer = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => abandon("timeout"), job.seconds * 1000 + GRACE_MS);
      };
      this.listener = (message) => {
        if (typeof message === "number") at = message;
        else if (message === "started") performance.now() - began < IMPORTING_MS && startTimer();
        else if (isOutcome(message)) finish(message.outcome);
        else abandon("crash");
      };
      startTimer();
      this.worker.port.postMessage({ job } satisfies ToWorker);
    });
  }

  kill(): void {
    this.worker.kill();
    this.listener({ failed: "stopped" });
  }
}

function isOutcome(message: unknown): message is { outcome: Outcome } {
  const { outcome } = Object(message);
  if (!outcome) return false;
  const { reply } = outcome;
  return reply === undefined || (typeof reply === "string" && reply.length <= MAX_REPLY);
}
