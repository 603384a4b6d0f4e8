// Starts Pyodide from bytes in hand, with no network. It rests on private API, hence the exact pin.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error: the package ships no types for Emscripten's module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { pinTimeZone } from "./zone";

pinTimeZone();

/** The part of Emscripten's module that the sandbox uses. The build keeps the exports named here. */
export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  memory: WebAssembly.Memory;
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide's types leave out the internals of FS.
  FS: any;
  Py_EmscriptenSignalBuffer: object;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  growMemory(size: number): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _sbrk(increment: number): number;
  _free(pointer: number): void;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _Py_DecRef(object: number): void;
  _PyImport_ImportModule(name: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyObject_CallOneArg(callable: number, argument: number): number;
  _PyUnicode_FromString(text: number): number;
  _PyUnicode_AsUTF8(text: number): number;
}

export interface Runtime {
  wasm: WebAssembly.Module | Promise<WebAssembly.Module>;
  library: Blob;
}

export async function startPyodide(
  runtime: Runtime,
  config: PyodideConfig = {},
): Promise<{ pyodide: PyodideAPI; module: Emscripten }> {
  let module!: Emscripten;
  const pyodide = await load(runtime, config, (created) => {
    module = created;
  });
  return { pyodide, module };
}

/** A module in which Python has not started, for a snapshot to be copied into. */
export function emptyModule(runtime: Runtime): Promise<Emscripten> {
  return new Promise((resolve, reject) => {
    // Pyodide would go on to set up its bridge to JavaScript, which the lab does not offer.
    const stopHere = (module: Emscripten) => new Promise<void>(() => resolve(module));
    load(runtime, { _loadSnapshot: new Uint8Array() }, stopHere).catch(reject);
  });
}

function load(
  runtime: Runtime,
  config: PyodideConfig,
  onCreated: (module: Emscripten) => void | Promise<void>,
): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const library = runtime.library.arrayBuffer();
  // Pyodide insists on two fetches. The wasm's body goes unread: it is compiled already.
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: () => library }) as Response;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await runtime.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return loadPyodide({
    indexURL: "pyodide://runtime/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdout: () => {},
    stderr: () => {},
    createPyodideModule: async (settings) => {
      const module = await createPyodideModule(settings);
      globalThis.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
      await onCreated(module);
      return module;
    },
    ...config,
  });
}
