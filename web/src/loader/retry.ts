// The lab's own backoff policy, applied to its downloads.
import { release } from "../release/release";
import { status } from "./status";

const sleepers = new Set<() => void>();

/** Ends every wait, and gives each download its full count of retries again. */
export function retryNow(): void {
  for (const wake of sleepers) wake();
}

addEventListener("online", retryNow);

/** Waits for that long, or for ever if undefined. Says whether retryNow cut it short. */
export function backOff(seconds: number | undefined): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (woken: boolean) => {
      sleepers.delete(wake);
      resolve(woken);
    };
    const wake = () => end(true);
    sleepers.add(wake);
    if (seconds !== undefined) setTimeout(end, seconds * 1000, false);
  });
}

/**
 * Repeats attempt until it works. When the waits run out it stops, to spare the student's
 * data, until they ask or the device is back online. Getting further starts the count again.
 */
export async function retrying<T>(attempt: () => Promise<T>, progress = () => 0, waits = release.waits): Promise<T> {
  const job = {};
  let furthest = 0;
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      console.warn(error);
    }
    if (progress() > furthest) {
      furthest = progress();
      retries = 0;
    }
    status.setWaiting(job, waits[retries] ?? Number.POSITIVE_INFINITY);
    if (await backOff(waits[retries])) retries = -1;
    status.setWaiting(job, undefined);
  }
}
