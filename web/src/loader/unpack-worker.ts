// Unpacks one file as its pieces arrive. null ends the input, and as a reply means it was bad.
import { unpack } from "../release/xz";

const pieces = new ReadableStream<Uint8Array>({
  start(controller) {
    self.onmessage = ({ data }) => (data ? controller.enqueue(data) : controller.close());
  },
});

unpack(pieces).then(
  (blob) => postMessage(blob),
  () => postMessage(null),
);
