// The worker inside the sandboxed frame. It talks to the page through the port that it is given.
import { Interpreter } from "./interpreter";
import type { FromWorker, ToWorker } from "./protocol";

// The browser compiles each part of Python when it is first used. This has that done before the
// first check, but not while the page is still starting.
const REHEARSAL_DELAY_MS = 500;
const REHEARSAL = {
  text: JSON.stringify({ code: "def solve(n):\n    return min(2 ** n, 30)", calls: [[0]], seed: 1 }),
  seconds: 10,
  cell: false,
};

let compiled: (wasm: WebAssembly.Module) => void;
const wasm = new Promise<WebAssembly.Module>((resolve) => {
  compiled = resolve;
});

self.onmessage = ({ data }: MessageEvent<MessagePort | WebAssembly.Module>) => {
  if (data instanceof MessagePort) serve(data);
  else compiled(data);
};

function serve(port: MessagePort): void {
  const send: (message: FromWorker) => void = port.postMessage.bind(port);
  let interpreter: Interpreter;
  let rehearsal: ReturnType<typeof setTimeout> | undefined;

  async function handle(message: ToWorker): Promise<void> {
    clearTimeout(rehearsal);
    if ("job" in message) {
      send({ outcome: interpreter.run(message.job, send) });
    } else if ("library" in message) {
      interpreter.addLibrary(new Uint8Array(await message.library.arrayBuffer()));
      send({ ready: true });
    } else if (message.snapshot) {
      interpreter = await Interpreter.warm({ wasm, library: message.core }, message.snapshot);
      send({ ready: true });
      rehearsal = setTimeout(() => interpreter.run(REHEARSAL, () => {}), REHEARSAL_DELAY_MS);
    } else {
      const started = await Interpreter.cold({ wasm, library: message.core });
      interpreter = started.interpreter;
      send({ ready: true, snapshot: started.snapshot });
    }
  }

  port.onmessage = ({ data }) => handle(data).catch((error) => send({ failed: String(error) }));
}
