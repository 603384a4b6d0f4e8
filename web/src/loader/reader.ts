// Finds out whether stored files can still be read. It does so in a worker, whose memory is given back as it ends.

/** Runs in the worker, as text. It reads all: in Chromium, reading only the missing end of a file never returns. */
function readAll(): void {
  const sizeOf = async (blob: Blob) => {
    const reader = blob.stream().getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) size += part.value.length;
    return size;
  };
  self.onmessage = async ({ data }: MessageEvent<Blob>) =>
    postMessage((await sizeOf(data).catch(() => -1)) === data.size);
}

export function openReader(): { canRead(blob: Blob): Promise<boolean>; close(): void } {
  const worker = new Worker(URL.createObjectURL(new Blob([`(${readAll})()`], { type: "text/javascript" })));
  return {
    canRead: (blob) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(blob);
      }),
    close: () => worker.terminate(),
  };
}
