// The lab's own backoff policy, applied to its downloads.
import { release } from "../release/release";
import { status } from "./status";

/**
 * Repeats attempt until it works. When the waits run out it stops, to spare the
 * student's data, until the device is back online. Getting further starts the count again.
 */
export async function retrying<T>(attempt: () => Promise<T>, progress = () => 0): Promise<T> {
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
    const wait = release.waits[retries] ?? Number.POSITIVE_INFINITY;
    status.setWaiting(job, wait);
    await new Promise((resume) => {
      addEventListener("online", resume, { once: true });
      if (Number.isFinite(wait)) setTimeout(resume, wait * 1000);
    });
    status.setWaiting(job, undefined);
  }
}
