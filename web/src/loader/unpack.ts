// Unpacks a file off the main thread, as its pieces arrive.
import { Damaged, type Unpack } from "../release/transfer";

/** The source of unpack-worker.ts. */
declare const UNPACK_WORKER: string;

let script: string | undefined;

/** Firefox collects a worker that only its own pending reply refers to. */
const working = new Set<Worker>();

export const unpackInWorker: Unpack = async (pieces) => {
  script ??= URL.createObjectURL(new Blob([UNPACK_WORKER], { type: "text/javascript" }));
  const worker = new Worker(script);
  working.add(worker);
  const unpacked = new Promise<Blob | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });
  try {
    for await (const piece of pieces) worker.postMessage(piece);
    worker.postMessage(null);
    const blob = await unpacked;
    if (!blob) throw new Damaged("not a whole xz file");
    return blob;
  } finally {
    worker.terminate();
    working.delete(worker);
  }
};
