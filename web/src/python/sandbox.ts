// A Python that the page can keep using: when its worker is stopped, spent or lost, another takes over.
import type { Edition, Process } from "./process";
import type { Job } from "./protocol";

// A run this long may be a runaway, so its successor starts now rather than after Stop.
const STANDBY_AFTER_MS = 200;

export interface Supplier {
  start(): Promise<Process>;
  whole(): Promise<Edition>;
}

export class Sandbox {
  /** False while a run would have to wait for Python to load. */
  ready = false;
  /** True while a job runs a second time, because the device lost the first. */
  repeating = false;
  private process: Promise<Process>;
  private standby: Promise<Process> | undefined;
  private running: Process | undefined;
  private runs = 0;

  constructor(
    private readonly supplier: Supplier,
    first = supplier.start(),
  ) {
    this.process = this.adopt(first);
  }

  /** Runs one job; the caller sends one at a time. After stop() the reply means nothing. */
  async run(text: string, seconds: number, cell: boolean, preload = ""): Promise<string> {
    const run = ++this.runs;
    const isWanted = () => run === this.runs;
    this.repeating = false;
    while (isWanted()) {
      try {
        const reply = await this.attempt({ text, seconds, cell, preload }, isWanted);
        if (reply !== undefined) return reply;
        await this.complete(isWanted);
      } catch (error) {
        if (!isWanted()) break;
        this.replace();
        // A cell is not repeated, as the variables of those before it are gone.
        if (this.repeating || cell) throw error;
        this.repeating = true;
      }
    }
    return "";
  }

  stop(): void {
    this.runs++;
    if (this.running) this.replace();
  }

  close(): void {
    this.runs++;
    this.running = undefined; // or the end of its job would start a successor
    discard(this.process);
    discard(this.standby);
  }

  private async attempt(job: Job, isWanted: () => boolean): Promise<string | undefined> {
    const process = await this.process;
    if (!isWanted()) return "";
    const timer = setTimeout(() => {
      this.standby ??= quietly(this.supplier.start());
    }, STANDBY_AFTER_MS);
    this.running = process;
    try {
      const { reply, spent, unplaced } = await process.run(job);
      if (spent && this.running === process) this.replace();
      if (!unplaced) return reply;
    } finally {
      clearTimeout(timer);
      if (this.running === process) {
        this.running = undefined;
        discard(this.standby);
        this.standby = undefined;
      }
    }
    return this.attempt({ ...job, verbose: true }, isWanted);
  }

  /** Waits for the rest of Python, and gives it to the worker. */
  private async complete(isWanted: () => boolean): Promise<void> {
    this.ready = false;
    const whole = await this.supplier.whole().finally(() => {
      this.ready = true;
    });
    if (!isWanted()) return;
    const completed = async (process: Process) => {
      try {
        if (!process.whole) await process.load(whole);
      } catch (error) {
        process.kill();
        throw error;
      }
      return process;
    };
    this.process = this.adopt(this.process.then(completed));
  }

  private replace(): void {
    discard(this.process);
    this.running = undefined;
    this.process = this.adopt(this.standby ?? this.supplier.start());
    this.standby = undefined;
  }

  private adopt(process: Promise<Process>): Promise<Process> {
    quietly(
      process.then(() => {
        this.ready = true;
      }),
    );
    return process;
  }
}

/** A start that fails is reported by the run that needs it, if any does. */
function quietly<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

function discard(process: Promise<Process> | undefined): void {
  if (process) quietly(process.then((started) => started.kill()));
}
