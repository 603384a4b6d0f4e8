// The steps of the build that run Python. They read and write the files in DIR.
//   node python-build.mjs pack DIR PYODIDE_DIR SOURCE_DIR   writes the two library archives
//   node python-build.mjs profile DIR SOURCE_DIR            writes which functions a first visit calls
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv, exit } from "node:process";
import { openHostDevice } from "./device";
import { Interpreter } from "./interpreter";
import { callPython, type Emscripten, startPyodide } from "./pyodide";

/** Where the marked wasm notes each function that is called: patches.Marks. */
declare const MARKS: { start: number; count: number };

const INPUTS = [0, 3, 70, 2.5, "rate_limit", null, true, [1, "a"], { dict: [["k", { tuple: [1] }]] }];
const calls = INPUTS.map((input) => [input]);
const WAYS = [{}, { trace: true }, { calls }, { calls, trace: true }, { cell: true, lines: ["7"] }];

Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: new URL("pyodide://runtime/") });

const [command, directory = "", ...folders] = argv.slice(2);
const read = (...path: string[]) => new Uint8Array(readFileSync(join(...path)));
const printErr = console.error;

async function pack(pyodide = "", source = ""): Promise<void> {
  const wasm = WebAssembly.compile(read(directory, "whole.wasm"));
  const adjust = ({ FS, ENV }: Emscripten) => {
    // Column numbers are a fifth of the bytecode, and no learner sees the library's.
    Object.assign(ENV, { PYTHONPATH: "/source", PYTHONNODEBUGRANGES: "1" });
    FS.mkdirTree("/source/harness");
    const harness = readdirSync(join(source, "harness")).filter((name) => name.endsWith(".py"));
    for (const path of ["pack.py", ...harness.map((name) => `harness/${name}`)]) {
      FS.writeFile(`/source/${path}`, read(source, path));
    }
  };
  const core = new Blob([read(pyodide, "python_stdlib.zip")]);
  const module = await startPyodide({ wasm, core }, { adjust, printErr });
  openHostDevice(module, () => {});
  callPython(module, "pack", "pack", "");
  for (const name of ["python-core.zip", "python-rest.zip"]) {
    writeFileSync(join(directory, name), module.FS.readFile(`/${name}`));
  }
}

/** Starts Python both ways, and runs the programs in first_visit.txt in every way that the lab can. */
async function profile(source = ""): Promise<void> {
  const edition = {
    wasm: WebAssembly.compile(read(directory, "marked.wasm")),
    core: new Blob([read(directory, "python-core.zip")]),
  };
  const modules: Emscripten[] = [];
  const options = { adjust: (module: Emscripten) => modules.push(module), printErr };
  const { snapshot } = await Interpreter.cold(edition, options);
  const interpreter = await Interpreter.warm(edition, snapshot, options);
  const run = (code: string, way: object, seconds: number) => {
    const text = JSON.stringify({ code, seed: 1, ...way });
    const { reply } = interpreter.run({ text, seconds, cell: "cell" in way, preload: "math" }, () => {});
    if (reply === undefined) throw new Error(`this needs more than the core library:\n${code}`);
  };
  for (const code of readFileSync(join(source, "first_visit.txt"), "utf8").split(/^---\n/m)) {
    for (const way of WAYS) run(code, way, Infinity);
  }
  run("while True: pass", {}, 0);
  const marks = modules.map(({ HEAPU8 }) => HEAPU8.subarray(MARKS.start, MARKS.start + MARKS.count));
  const called = Uint8Array.from({ length: MARKS.count }, (_, i) => Number(marks.some((marked) => marked[i])));
  writeFileSync(join(directory, "called"), called);
}

await (command === "pack" ? pack(...folders) : profile(...folders));
exit();
