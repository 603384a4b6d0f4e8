// Measures work rather than time, so that a slow or paused device gets as far as any other.
import { realNow } from "./guards";

const SLICE_MS = 200;
// A longer gap between two ticks is a pause, for all that the meter knows.
const LONGEST_GAP_MS = 100;
const TRIAL_MS = 5;
// Parsing is native code that branches as an interpreter does, and needs no warming up.
const YARDSTICK = JSON.stringify(Array.from({ length: 50 }, (_, n) => ({ n, list: [n / 7, `${n}`, n > 20] })));
// How often a modest laptop parses the yardstick in a millisecond.
const ORDINARY_RATE = 50;

export class Meter {
  /** Seconds that an ordinary computer would have needed. Never more than have passed. */
  work = 0;
  private awake = 0;
  private last = realNow();

  /** Call often. Says whether `work` has moved on, which it does a few times a second. */
  tick(): boolean {
    const now = realNow();
    this.awake += Math.min(now - this.last, LONGEST_GAP_MS);
    this.last = now;
    if (this.awake < SLICE_MS) return false;
    this.work += (this.awake / 1000) * Math.min(1, speed());
    this.awake = 0;
    this.last = realNow();
    return true;
  }
}

/** How fast this thread runs just now, where 1 is an ordinary computer. */
function speed(): number {
  const start = realNow();
  let parsed = 0;
  for (; realNow() - start < TRIAL_MS; parsed++) JSON.parse(YARDSTICK);
  return parsed / (realNow() - start) / ORDINARY_RATE;
}
