// Watches a worker that is taking long, from a second worker beside it. Whatever slows or pauses
// the one does so to the other, which the page's own clock would not show.
import type { Frame } from "./frame";
import type { ToWorker } from "./protocol";

// Counted one by one, so that a page which was itself paused counts only one.
const SILENT_SECONDS = 15;

export interface Watcher {
  /** How much work the frame's workers have had the chance to do, as meter.ts counts it. */
  paced(work: number): void;
  /** The frame itself no longer answers. */
  lost(): void;
}

/** Begins after a delay, as most work ends sooner. Returns the function that ends the watch. */
export function watch(frame: Frame, delayMs: number, watcher: Watcher): () => void {
  let end = () => clearTimeout(delay);
  const delay = setTimeout(() => {
    let silent = 0;
    const pacer = frame.spawn(() => {});
    const clock = setInterval(() => {
      if (++silent < SILENT_SECONDS) return;
      frame.lost = true;
      watcher.lost();
    }, 1000);
    pacer.port.onmessage = ({ data }) => {
      silent = 0;
      watcher.paced(data);
    };
    pacer.port.postMessage({ pace: true } satisfies ToWorker);
    end = () => {
      clearInterval(clock);
      pacer.kill();
    };
  }, delayMs);
  return () => end();
}
