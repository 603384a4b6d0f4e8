// Fetching over a link that may go quiet.

/** A connection this quiet is taken to be dead. */
const STALL_SECONDS = 30;

/** Counts seconds one at a time, so that the time for which a device is frozen counts as one. */
export function watchdog(seconds: number, bark: () => void): { feed(): void; stop(): void } {
  let waited = 0;
  const timer = setInterval(() => ++waited === seconds && bark(), 1000);
  return {
    feed() {
      waited = 0;
    },
    stop: () => clearInterval(timer),
  };
}

/** Fetches, and hands over the body as it arrives. Throws if the host refuses, breaks off or stalls. */
export async function receive(
  url: string,
  options: RequestInit,
  take: (bytes: Uint8Array<ArrayBuffer>, response: Response) => void,
  patience = STALL_SECONDS,
): Promise<void> {
  const connection = new AbortController();
  const stall = watchdog(patience, () => connection.abort());
  try {
    const response = await fetch(url, { ...options, signal: connection.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      stall.feed();
      take(part.value, response);
    }
  } catch (error) {
    connection.abort();
    throw error;
  } finally {
    stall.stop();
  }
}

export async function receiveAll(url: string, options: RequestInit, patience?: number): Promise<Blob> {
  const parts: BlobPart[] = [];
  await receive(url, options, (bytes) => parts.push(bytes), patience);
  return new Blob(parts);
}
