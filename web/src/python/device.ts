// The device through which the harness sends messages: see harness/host.py.
import type { Emscripten } from "./pyodide";

const DESCRIPTOR = 100;

export function openHostDevice({ FS }: Emscripten, listener: (kind: string, text: string) => void): void {
  const decoder = new TextDecoder();
  const device = FS.makedev(90, 0);
  FS.registerDevice(device, {
    write(_stream: unknown, memory: Int8Array, start: number, length: number): number {
      const message = decoder.decode(memory.subarray(start, start + length));
      const space = message.indexOf(" ");
      listener(message.slice(0, space), message.slice(space + 1));
      return length;
    },
  });
  FS.mkdev("/dev/host", device);
  FS.dupStream(FS.open("/dev/host", "w"), DESCRIPTOR);
}
