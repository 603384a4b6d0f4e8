// A Python that the page can keep using: when its worker is stopped or spent, another takes over.
import type { Process } from "./process";
import type { Job } from "./protocol";

// A run this long may be a runaway, so its successor starts now rather than after Stop.
const STANDBY_AFTER_MS = 200;

export interface Supplier {
  start(): Promise<Process>;
  library(): Promise<Blob>;
}

export class Sandbox {
  /** False while a run would have to wait for Python to load. */
  ready = false;
  private process: Promise<Process>;
  private standby: Promise<Process> | undefined;
  private running: Process | undefined;
  private runs = 0;

  constructor(private readonly supplier: Supplier) {
    this.process = this.adopt(supplier.start());
  }

  /** Runs one job; the caller sends one at a time. After stop() the reply means nothing. */
  async run(text: string, seconds: number, cell: boolean): Promise<string> {
    const job: Job = { text, seconds, cell };
    const run = ++this.runs;
    const process = await this.process.catch(() => this.replace());
    if (run !== this.runs) return "";
    let reply = await this.attempt(process, job);
    if (reply === undefined) {
      this.ready = false;
      const library = await this.supplier.library().finally(() => {
        this.ready = true;
      });
      if (run !== this.runs) return "";
      const current = await this.process;
      await current.load({ library });
      if (run !== this.runs) return "";
      reply = await this.attempt(current, job);
    }
    return reply ?? "";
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

  private async attempt(process: Process, job: Job): Promise<string | undefined> {
    const timer = setTimeout(() => {
      this.standby ??= this.supplier.start();
    }, STANDBY_AFTER_MS);
    this.running = process;
    const { reply, spent } = await process.run(job);
    clearTimeout(timer);
    if (this.running === process) {
      if (spent) this.replace();
      this.running = undefined;
      discard(this.standby);
      this.standby = undefined;
    }
    return reply;
  }

  private replace(): Promise<Process> {
    discard(this.process);
    this.running = undefined;
    this.process = this.adopt(this.standby ?? this.supplier.start());
    this.standby = undefined;
    return this.process;
  }

  private adopt(process: Promise<Process>): Promise<Process> {
    process.then(
      () => {
        this.ready = true;
      },
      () => {}, // run() tries again, and reports it.
    );
    return process;
  }
}

function discard(process: Promise<Process> | undefined): void {
  process?.then(
    (started) => started.kill(),
    () => {},
  );
}
