// How far the lab is from working offline. The report is made here because it
// is needed before Go has arrived; afterwards app/ui/shell shows the same one.
import type { Amount } from "../release/home";
import { type Packed, release, total } from "../release/release";
import { say } from "../words/say";
import { needed } from "./needs";

const MESSAGES = {
  checking: () => "",
  downloading: () => (release.singleFile ? say("delivery.unpacking") : say("delivery.downloading")),
  storing: () => say("delivery.storing"),
  ready: () => say("delivery.ready"),
  insecure: () => say("delivery.insecure"),
  unkept: () => say("delivery.unkept"),
  incomplete: () => say("delivery.incomplete"),
  failed: () => say("delivery.failed"),
};

export type Phase = keyof typeof MESSAGES;

export type Update = { state: "none" | "broken" | "ready" } | { state: "arriving"; amount?: Amount };

/** Delivery in app/ui/bridge/delivery.go. */
export interface Report {
  state: Phase | "broken";
  message: string;
  amount: string;
  /** From 0 to 100: how much has arrived of what a run waits for. */
  percent: number;
  update: Update["state"];
  updateAmount: string;
}

function inWords(amount: Amount): string {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1).replace(".", say("format.decimal"));
  return say("delivery.amount", { received: megabytes(amount.received), total: megabytes(amount.total) });
}

const restOfPython = release.files.filter(({ name, stage }) => stage === "later" && name.startsWith("python"));

class Status {
  private phase: Phase = "checking";
  private update: Update = { state: "none" };
  private readonly received = new Map<Packed, number>();
  private readonly waiting = new Map<object, number>();
  private readonly listeners = new Set<() => void>();
  private told = "";
  /** A program has asked for the part of Python that comes later. */
  runNeedsMore = false;

  setPhase(phase: Phase): void {
    if (this.phase !== "failed" && this.phase !== "incomplete") this.phase = phase;
    this.tell();
  }

  setReceived(file: Packed, bytes: number): void {
    this.received.set(file, bytes);
    this.tell();
  }

  /** Seconds until a broken job is tried again, or undefined once it is. */
  setWaiting(job: object, seconds: number | undefined): void {
    if (seconds === undefined) this.waiting.delete(job);
    else this.waiting.set(job, seconds);
    this.tell();
  }

  setUpdate(update: Update): void {
    this.update = update;
    this.tell();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  report(): Report {
    const first = this.amountOf(needed().filter(({ stage }) => stage !== "later"));
    const forRun = first.received === first.total && this.runNeedsMore ? this.amountOf(restOfPython) : first;
    const report: Report = {
      state: this.phase,
      message: MESSAGES[this.phase](),
      amount: this.phase === "downloading" ? inWords(this.amountOf(needed())) : "",
      percent: Math.floor((100 * forRun.received) / forRun.total),
      update: this.update.state,
      updateAmount: this.update.state === "arriving" && this.update.amount ? inWords(this.update.amount) : "",
    };
    if (this.waiting.size === 0) return report;
    const seconds = Math.min(...this.waiting.values());
    const message = Number.isFinite(seconds) ? say("delivery.retrying", { seconds }) : say("delivery.paused");
    return { ...report, state: "broken", message };
  }

  private amountOf(files: Packed[]): Amount {
    return {
      received: total(files.map((file) => this.received.get(file) ?? 0)),
      total: total(files.map((file) => file.packedSize)),
    };
  }

  private tell(): void {
    if (this.listeners.size === 0) return;
    const report = JSON.stringify(this.report());
    if (report === this.told) return;
    this.told = report;
    for (const listener of this.listeners) listener();
  }
}

export const status = new Status();
