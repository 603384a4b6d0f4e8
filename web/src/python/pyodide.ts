// Starts Pyodide from bytes in hand, with no network. It rests on private API, hence the exact pin.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error: the package ships no types for Emscripten's module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "../../node_modules/pyodide/pyodide-lock.json";
import { pinTimeZone } from "./zone";

pinTimeZone();

/** The part of Emscripten's module that the sandbox uses. */
export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  memory: WebAssembly.Memory;
  finalizationRegistry: FinalizationRegistry<unknown>;
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide's types leave out the internals of FS.
  FS: any;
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
  config: PyodideConfig,
  beforeBootstrap: (module: Emscripten) => void | Promise<void> = () => {},
): Promise<{ pyodide: PyodideAPI; module: Emscripten }> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const library = runtime.library.arrayBuffer();
  // Pyodide insists on two fetches. The wasm's body goes unread: it is compiled already.
  globalThis.fetch = async () => ({ ok: true, arrayBuffer: () => library }) as Response;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await runtime.wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  let module!: Emscripten;
  try {
    const pyodide = await loadPyodide({
      indexURL: "pyodide://runtime/",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      stdout: () => {},
      stderr: () => {},
      createPyodideModule: async (settings) => {
        const created = await createPyodideModule(settings);
        module = created;
        // The later entries belong to the event loop, which sitecustomize.py leaves out.
        const { getExpectedKeys } = created.API;
        created.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
        await beforeBootstrap(module);
        return created;
      },
      ...config,
    });
    return { pyodide, module };
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
