// The files that a mentor chooses or drops, and the zips among them. Go decides what each one is.
import type * as Fflate from "fflate";

// A required module is not evaluated until it is asked for, which keeps its tables out of start-up.
declare function require(name: "fflate"): typeof Fflate;

// Unpacking scans a zip's whole directory, so entries are unpacked this many bytes at a time.
const BATCH_BYTES = 8 * 2 ** 20;
const BREATHE_MS = 50;

type Bytes = Uint8Array<ArrayBuffer>;

interface Entry {
  name: string;
  size: number;
}

let breathed = 0;

/** An unpacked entry is read with no wait, which would leave the page no turn to draw or to cancel. */
async function breathe(): Promise<void> {
  if (performance.now() - breathed < BREATHE_MS) return;
  // A timer would crawl in a tab that is behind.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(0);
  });
  breathed = performance.now();
}

/** A file that is read only when needed. */
class Source {
  constructor(
    readonly path: string,
    readonly size: number,
    private readonly content: () => Blob | Bytes,
  ) {}

  async read(limit: number): Promise<Uint8Array> {
    await breathe();
    const start = this.content().slice(0, limit);
    return start instanceof Blob ? new Uint8Array(await start.arrayBuffer()) : start;
  }

  /** A byte order mark overrides the encoding. */
  text(encoding: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = reject;
      reader.readAsText(new Blob([this.content()]), encoding);
    });
  }

  async unzip(limit: number): Promise<Source[]> {
    const zip = await this.read(this.size);
    const entries: Entry[] = [];
    const list = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (entries.length < limit) entries.push({ name, size: originalSize });
      return false;
    };
    require("fflate").unzipSync(zip, { filter: list });
    const unpack = unpacker(zip, entries);
    return entries.map(({ name, size }, place) => new Source(name, size, () => unpack(place)));
  }
}

function unpacker(zip: Uint8Array, entries: Entry[]): (place: number) => Bytes {
  let batch = new Map<number, Bytes>();
  const unpack = (first: number, budget: number): Map<number, Bytes> => {
    const places = new Map<string, number>();
    let place = -1;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (++place < first) return false;
      budget -= originalSize + 1;
      const wanted = place === first || (budget > 0 && place < entries.length && !places.has(name));
      if (wanted) places.set(name, place);
      return wanted;
    };
    const unpacked = require("fflate").unzipSync(zip, { filter });
    return new Map([...places].map(([name, at]) => [at, unpacked[name] as Bytes]));
  };
  return (place) => {
    try {
      if (!batch.has(place)) batch = unpack(place, BATCH_BYTES);
    } catch {
      batch = unpack(place, 0); // The damaged entry may be another of the batch.
    }
    return batch.get(place) as Bytes;
  };
}

function sourceOf(file: File, path = file.webkitRelativePath || file.name): Source {
  return new Source(path, file.size, () => file);
}

async function sourcesIn(entry: FileSystemEntry, room: { left: number }): Promise<Source[]> {
  if (room.left <= 0) return [];
  if (entry.isFile) {
    room.left--;
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [sourceOf(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Source[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0 || room.left <= 0) return found;
    found.push(...(await Promise.all(batch.map((inner) => sourcesIn(inner, room)))).flat());
  }
}

export const files = {
  chosen: (list: FileList): Source[] => [...list].map((file) => sourceOf(file)),

  /** The dropped files, and up to limit more from dropped folders. Call it during the drop event. */
  async dropped(transfer: DataTransfer, limit: number): Promise<Source[]> {
    const room = { left: limit };
    const found = [...transfer.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return sourcesIn(entry, room);
      return file ? [sourceOf(file)] : [];
    });
    return (await Promise.all(found)).flat();
  },

  zip: (contents: Record<string, Uint8Array>): Uint8Array => require("fflate").zipSync(contents),
};
