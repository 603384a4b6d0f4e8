// The worker inside the sandboxed frame. It talks to the page through the port that it is given.
import { Interpreter } from "./interpreter";
import { Meter } from "./meter";
import { type FromWorker, type Job, LAST_ANNOUNCED, type Load, type Progress, type ToWorker } from "./protocol";

// The browser compiles each part of Python when it is first used. This has that done before the
// first check, but not while the page is still starting.
const REHEARSAL_DELAY_MS = 500;
const REHEARSAL: Job = {
  text: JSON.stringify({ code: "def solve(n):\n    return min(2 ** n, 30)", calls: [[0]], seed: 1 }),
  seconds: 10,
  cell: false,
  preload: "",
};
const PACE_TICK_MS = 20;

// The frame sends one module for each Load, which may arrive before it or after.
const modules = new ReadableStream<WebAssembly.Module>({
  start(queue) {
    self.onmessage = ({ data }) => (data instanceof MessagePort ? serve(data) : queue.enqueue(data));
  },
}).getReader();

function serve(port: MessagePort): void {
  const send: (message: FromWorker) => void = port.postMessage.bind(port);
  let interpreter: Interpreter;
  let rehearsal: ReturnType<typeof setTimeout> | undefined;

  async function load({ core, library, snapshot }: Load): Promise<void> {
    const edition = { core, library, wasm: modules.read().then(({ value }) => value as WebAssembly.Module) };
    if (interpreter) {
      interpreter = await interpreter.complete(edition);
      send({ ready: true });
    } else if (snapshot) {
      interpreter = await Interpreter.warm(edition, snapshot);
      send({ ready: true });
      rehearsal = setTimeout(() => interpreter.run(REHEARSAL, () => {}), REHEARSAL_DELAY_MS);
    } else {
      const started = await Interpreter.cold(edition);
      interpreter = started.interpreter;
      send({ ready: true, snapshot: started.snapshot });
    }
  }

  async function handle(message: ToWorker): Promise<void> {
    clearTimeout(rehearsal);
    if ("job" in message) {
      const { job } = message;
      const report = (progress: Progress) => {
        if (job.verbose || typeof progress !== "number" || progress <= LAST_ANNOUNCED) send(progress);
      };
      send({ outcome: interpreter.run(job, report) });
    } else if ("pace" in message) {
      const meter = new Meter();
      setInterval(() => meter.tick() && send(meter.work), PACE_TICK_MS);
    } else {
      await load(message);
    }
  }

  port.onmessage = ({ data }) => handle(data).catch((error) => send({ failed: String(error) }));
}
