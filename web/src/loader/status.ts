// How far the lab is from working offline. The words are here because they are
// needed before Go has arrived; afterwards app/ui/offline shows the same report.
import { type PackedName, release } from "../release/release";

const MESSAGES = {
  checking: "",
  downloading: release.singleFile ? "Unpacking" : "Downloading",
  ready: "Ready offline",
  insecure: "This address cannot work offline.",
  unkept: "This browser will not keep the lab for offline use.",
  unsupported: "This browser has no WebAssembly. You can read the lessons, but not run Python.",
  failed: "The lab could not start. Reload the page, or try a newer browser.",
};

export type Phase = keyof typeof MESSAGES;

export interface Report {
  state: Phase | "broken";
  message: string;
  amount: string;
  update: boolean;
}

const names = Object.keys(release.packed) as PackedName[];
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

class Status {
  private phase: Phase = "checking";
  private update = false;
  private readonly received = new Map<PackedName, number>();
  private readonly waiting = new Map<object, number>();
  private readonly listeners = new Set<() => void>();
  private told = "";

  setPhase(phase: Phase): void {
    if (this.phase !== "failed") this.phase = phase;
    this.tell();
  }

  setReceived(name: PackedName, bytes: number): void {
    this.received.set(name, Math.min(bytes, release.packed[name].packedSize));
    this.tell();
  }

  /** Seconds until a broken job is tried again, or undefined once it is. */
  setWaiting(job: object, seconds: number | undefined): void {
    if (seconds === undefined) this.waiting.delete(job);
    else this.waiting.set(job, seconds);
    this.tell();
  }

  offerUpdate(): void {
    this.update = true;
    this.tell();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** From 0 to 1: how much has arrived of what a first check needs. */
  pythonProgress(): number {
    const [received, total] = this.bytes(names.filter((name) => name !== "python-rest.zip"));
    return received / total;
  }

  report(): Report {
    const [received, total] = this.bytes(names);
    const amount = this.phase === "downloading" ? `${megabytes(received)} of ${megabytes(total)} MB` : "";
    if (this.waiting.size === 0) {
      return { state: this.phase, message: MESSAGES[this.phase], amount, update: this.update };
    }
    const wait = Math.min(...this.waiting.values());
    const next = Number.isFinite(wait) ? `Trying again in ${wait} s.` : "Reload the page to try again.";
    return { state: "broken", message: `The download broke off. ${next}`, amount, update: this.update };
  }

  private bytes(of: PackedName[]): [received: number, total: number] {
    return [
      sum(of.map((name) => this.received.get(name) ?? 0)),
      sum(of.map((name) => release.packed[name].packedSize)),
    ];
  }

  private tell(): void {
    const report = JSON.stringify(this.report());
    if (report === this.told) return;
    this.told = report;
    for (const listener of this.listeners) listener();
  }
}

export const status = new Status();
