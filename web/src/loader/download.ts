// One packed file's journey: fetched, unpacked off the main thread as it arrives, and verified.
import type { Packed } from "../release/release";

/** The source of unpack-worker.ts. */
declare const UNPACK_WORKER: string;

/** A connection this quiet is taken to be dead. */
const STALL_MS = 30_000;

let workerUrl: string | undefined;

export class Download {
  /** Packed bytes in hand. A later attempt asks only for the rest. */
  received = 0;
  private pieces: Uint8Array[] = [];
  private cache: RequestCache = "default";

  constructor(
    private readonly file: Packed,
    private readonly source: string,
    private readonly onProgress: () => void,
  ) {}

  async attempt(): Promise<Blob> {
    workerUrl ??= URL.createObjectURL(new Blob([UNPACK_WORKER], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    const unpacked = new Promise<Blob | null>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(null);
    });
    try {
      await this.receive((piece) => worker.postMessage(piece));
      worker.postMessage(null);
      const blob = await unpacked;
      if (blob?.size === this.file.size) return blob;
      this.startOver();
      this.cache = "reload"; // The browser may have kept the bad copy.
      throw new Error(`${this.file.url} arrived damaged`);
    } finally {
      worker.terminate();
    }
  }

  private async receive(forward: (piece: Uint8Array) => void): Promise<void> {
    const connection = new AbortController();
    const watch = () => setTimeout(() => connection.abort(), STALL_MS);
    let stall = watch();
    try {
      const headers: HeadersInit = this.received ? { Range: `bytes=${this.received}-` } : {};
      const response = await fetch(this.source, { headers, cache: this.cache, signal: connection.signal });
      if (response.status === 200 || response.status === 416) this.startOver();
      if (!response.ok || !response.body) throw new Error(`${this.file.url}: HTTP ${response.status}`);
      this.pieces.forEach(forward);
      const reader = response.body.getReader();
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        clearTimeout(stall);
        stall = watch();
        this.pieces.push(piece.value);
        this.received += piece.value.length;
        forward(piece.value);
        this.onProgress();
      }
    } finally {
      clearTimeout(stall);
    }
  }

  private startOver(): void {
    this.pieces = [];
    this.received = 0;
  }
}
