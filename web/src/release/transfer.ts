// One packed file's way to the device. Each piece is stored as it arrives, so
// that on any host a break, a reload or a power cut costs only the pieces in flight.
import { home } from "./home";
import { receive } from "./link";
import { type Packed, release, total } from "./release";
import * as vault from "./vault";

/** Runs a step that needs the network, as often as it sees fit. progress tells whether a failed try got further. */
export type Persistence = <T>(attempt: () => Promise<T>, progress: () => number) => Promise<T>;

/** Rejects anything that is not the whole of an xz file. */
export type Unpack = (pieces: AsyncIterable<Uint8Array<ArrayBuffer>>) => Promise<Blob>;

/** The next piece is asked for once fewer bytes than this many pieces' are on their way. */
const PIECES_AHEAD = 1.5;

export const once: Persistence = (attempt) => attempt();

export class Damaged extends Error {}

export class Transfer {
  private pieces: Piece[] = [];
  private asked = 0;

  constructor(
    private readonly file: Packed,
    private readonly onProgress: (received: number) => void,
  ) {
    this.begin("default");
  }

  /** Throws Damaged if the pieces do not add up to the file. The next run then starts afresh. */
  async run(unpack: Unpack, persist: Persistence): Promise<Blob> {
    try {
      const blob = await unpack(this.inOrder(persist));
      if (blob.size !== this.file.size) throw new Damaged(`${this.file.key} has the wrong size`);
      return blob;
    } catch (error) {
      if (error instanceof Damaged) {
        await vault.remove(this.file.key).catch(() => {});
        this.begin("reload"); // The browser may have kept the bad copy.
      }
      throw error;
    }
  }

  private begin(cache: RequestCache): void {
    const count = Math.ceil(this.file.packedSize / release.pieceSize);
    this.pieces = Array.from({ length: count }, (_, n) => new Piece(this.file, n, cache, () => this.progressed()));
    this.asked = 0;
  }

  private async *inOrder(persist: Persistence): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    for (const piece of this.pieces) {
      yield persist(
        () => piece.get(),
        () => piece.received,
      );
    }
  }

  private progressed(): void {
    this.onProgress(total(this.pieces.map((piece) => piece.received)));
    const awaited = () => total(this.pieces.slice(0, this.asked).map((piece) => piece.size - piece.received));
    while (this.asked < this.pieces.length && awaited() < PIECES_AHEAD * release.pieceSize) {
      this.pieces[this.asked++]?.get().catch(() => {}); // It is tried again in its turn.
    }
  }
}

class Piece {
  readonly size: number;
  private readonly key: string;
  private bytes = new Uint8Array();
  private arriving = 0;
  private whole: Promise<Uint8Array<ArrayBuffer>> | undefined;

  constructor(
    private readonly file: Packed,
    private readonly index: number,
    private cache: RequestCache,
    private readonly onProgress: () => void,
  ) {
    this.size = Math.min(release.pieceSize, file.packedSize - index * release.pieceSize);
    this.key = vault.pieceKey(file.key, index);
  }

  get received(): number {
    return Math.max(this.bytes.length, this.arriving);
  }

  get(): Promise<Uint8Array<ArrayBuffer>> {
    this.whole ??= this.obtain().catch((error) => {
      this.whole = undefined;
      throw error;
    });
    return this.whole;
  }

  private async obtain(): Promise<Uint8Array<ArrayBuffer>> {
    const stored = await vault.readBytes(this.key).catch(() => undefined);
    if (stored?.length === this.size) {
      this.bytes = stored;
    } else {
      await this.fetchRest();
      vault.write(this.key, new Blob([this.bytes])).catch(() => {}); // Without storage, it lasts for this visit.
    }
    this.onProgress();
    return this.bytes;
  }

  /** What a broken reply brought is kept. A reply of the wrong length is some other page, and changes nothing. */
  private async fetchRest(): Promise<void> {
    const had = this.bytes;
    const headers: HeadersInit = had.length ? { Range: `bytes=${had.length}-` } : {};
    const draft = new Uint8Array(this.size);
    let isOther = false;
    draft.set(had);
    try {
      await receive(
        `${home}${this.file.key}.${this.index}.bin`,
        { headers, cache: this.cache },
        (bytes, { status }) => {
          const at = this.arriving || (status === 206 ? had.length : 0);
          isOther = at + bytes.length > this.size;
          draft.set(bytes, at);
          this.arriving = at + bytes.length;
          this.onProgress();
        },
      );
      isOther = this.arriving < this.size;
      if (isOther) throw new Error(`${this.key} was answered with something else`);
    } catch (error) {
      if (isOther || this.arriving < this.size) throw error;
    } finally {
      if (isOther) this.cache = "reload";
      else if (this.arriving > had.length) this.bytes = draft.subarray(0, this.arriving);
      this.arriving = 0;
    }
  }
}
