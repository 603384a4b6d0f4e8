// The page's own sandbox under Node, for native tests and tools. It answers one JSON job a line.
//   node python-node.mjs DIR
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv, exit, pid, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { type Transferable, Worker } from "node:worker_threads";
import type { Frame } from "./frame";
import { createPythonHost } from "./host";
import type { Job } from "./protocol";

// Makes Node's worker look like a browser's, so that tests run Python by the same path as students.
const AS_IN_A_BROWSER = `
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: new URL("pyodide://runtime/") });
  require("node:worker_threads").parentPort.on("message", (data) => self.onmessage({ data }));
`;

const [directory = ""] = argv.slice(2);
const loaded = new Set<string>();
const read = async (name: string) => new Blob([readFileSync(join(directory, name))]);

async function openThreads(script: Promise<Blob>): Promise<Frame> {
  const source = AS_IN_A_BROWSER + (await (await script).text());
  const modules: Record<string, Promise<WebAssembly.Module>> = {};
  return {
    spawn(onError) {
      const worker = new Worker(source, { eval: true }).on("error", (error) => onError(String(error)));
      const { port1, port2 } = new MessageChannel();
      worker.postMessage(port2, [port2 as unknown as Transferable]);
      return {
        port: port1,
        give(name, wasm) {
          modules[name] ??= wasm.arrayBuffer().then(WebAssembly.compile);
          modules[name].then((module) => worker.postMessage(module), onError);
        },
        kill() {
          port1.close();
          worker.terminate();
        },
      };
    },
  };
}

const { main } = createPythonHost(
  {
    load(name) {
      loaded.add(name);
      return read(name);
    },
    recall: read,
    async keep(key, blob) {
      const draft = join(directory, `${key}.${pid}`); // Other processes may be reading.
      writeFileSync(draft, new Uint8Array(await blob.arrayBuffer()));
      renameSync(draft, join(directory, key));
    },
  },
  openThreads,
);

for await (const line of createInterface({ input: stdin })) {
  const { text, seconds, cell, preload }: Job = JSON.parse(line);
  const reply = await main.run(text, seconds, cell, preload);
  stdout.write(`${JSON.stringify({ reply, loaded: [...loaded] })}\n`);
}
exit();
