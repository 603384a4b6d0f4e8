// The interpreter under Node, for the build and for native tests.
//   node python-node.mjs pack DIR PYODIDE_DIR SOURCE_DIR   writes the two library archives
//   node python-node.mjs serve DIR                         answers one JSON job a line
import "./node-worker-scope";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv, exit, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { HOST_DEVICE, Interpreter } from "./interpreter";
import type { Job } from "./protocol";
import { startPyodide } from "./pyodide";

const [command, directory = "", pyodideDirectory = "", source = ""] = argv.slice(2);
const read = (...path: string[]) => new Uint8Array(readFileSync(join(...path)));
const wasm = WebAssembly.compile(read(directory, "python.wasm"));

async function pack(): Promise<void> {
  const library = new Blob([read(pyodideDirectory, "python_stdlib.zip")]);
  const harness = readdirSync(join(source, "harness")).filter((name) => name.endsWith(".py"));
  const { pyodide, module } = await startPyodide(
    { wasm, library },
    {
      // Column numbers are a fifth of the bytecode, and no learner sees the library's.
      env: { PYTHONHASHSEED: "0", PYTHONPATH: "/source", PYTHONNODEBUGRANGES: "1" },
      async fsInit(FS) {
        FS.mkdirTree("/source/harness");
        for (const path of ["sitecustomize.py", ...harness.map((name) => `harness/${name}`)]) {
          FS.writeFile(`/source/${path}`, read(source, path));
        }
      },
    },
  );
  module.FS.dupStream(module.FS.open("/dev/null", "w"), HOST_DEVICE);
  pyodide.runPython(readFileSync(join(source, "pack.py"), "utf8"));
  for (const name of ["python-core.zip", "python-rest.zip"]) {
    writeFileSync(join(directory, name), module.FS.readFile(`/${name}`));
  }
}

async function serve(): Promise<void> {
  const runtime = { wasm, library: new Blob([read(directory, "python-core.zip")]) };
  let { interpreter, snapshot } = await Interpreter.cold(runtime);
  stdout.write("ready\n");
  for await (const line of createInterface({ input: stdin })) {
    const job: Job = JSON.parse(line);
    let outcome = interpreter.run(job, () => {});
    if (outcome.reply === undefined) {
      interpreter.addLibrary(read(directory, "python-rest.zip"));
      outcome = interpreter.run(job, () => {});
    }
    stdout.write(`${outcome.reply}\n`);
    if (outcome.spent) interpreter = await Interpreter.warm(runtime, snapshot);
  }
}

await (command === "pack" ? pack() : serve());
exit();
