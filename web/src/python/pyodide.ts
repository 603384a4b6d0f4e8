// Starts Pyodide's Emscripten module from bytes in hand, with no network and no bridge to JavaScript.
// That is beneath its public API, hence the exact pin: see docs/dependencies.md.

// @ts-expect-error: the package ships no types for Emscripten's module.
import createModule from "pyodide/pyodide.asm.mjs";
import { pinTimeZone } from "./zone";

pinTimeZone();

const HOME = "/home/pyodide";

/** The part of Emscripten's module that the sandbox uses. The build keeps the exports named here. */
export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  ENV: Record<string, string>;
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
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: number): number;
  _PyObject_GetAttrString(object: number, name: number): number;
  _PyObject_CallOneArg(callable: number, argument: number): number;
  _PyUnicode_FromString(text: number): number;
  _PyUnicode_AsUTF8(text: number): number;
}

export interface Runtime {
  wasm: WebAssembly.Module | Promise<WebAssembly.Module>;
  /** The part of the standard library that Python starts with. */
  core: Blob;
}

export interface Options {
  /** Leaves Python unstarted, for a snapshot to be copied in. */
  empty?: boolean;
  /** The build's last chance to change the module before Python starts. */
  adjust?(module: Emscripten): void;
  printErr?(line: string): void;
}

export async function startPyodide(runtime: Runtime, options: Options = {}): Promise<Emscripten> {
  const [wasm, core] = await Promise.all([runtime.wasm, runtime.core.arrayBuffer()]);
  const furnish = (module: Emscripten) => {
    for (const folder of [HOME, "/lib/python3.14/lib-dynload"]) module.FS.mkdirTree(folder);
    module.FS.writeFile("/lib/python314.zip", new Uint8Array(core), { canOwn: true });
    module.FS.chdir(HOME);
    // One seed, so that a set has the same order on every device.
    Object.assign(module.ENV, { HOME, PYTHONHASHSEED: "0" });
    options.adjust?.(module);
  };
  return new Promise((resolve, reject) => {
    createModule({
      API: {},
      noInitialRun: options.empty,
      preRun: [furnish],
      print: () => {},
      printErr: options.printErr ?? (() => {}),
      instantiateWasm(imports: { env: WebAssembly.ModuleImports }, receive: (...loaded: object[]) => void) {
        // What only the bridge would call is not there.
        const env = new Proxy(imports.env, { get: (offered, name: string) => offered[name] ?? absent });
        WebAssembly.instantiate(wasm, { ...imports, env })
          .then((instance) => receive(instance, wasm))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

function absent(): never {
  throw new Error("the lab's Python has no bridge to JavaScript");
}

/** Calls a Python function that takes a string and returns one. */
export function callPython(module: Emscripten, moduleName: string, functionName: string, text: string): string {
  const owner = module._PyImport_ImportModule(module.stringToNewUTF8(moduleName));
  const callable = owner && module._PyObject_GetAttrString(owner, module.stringToNewUTF8(functionName));
  const bytes = module.stringToNewUTF8(text);
  const argument = module._PyUnicode_FromString(bytes);
  module._free(bytes);
  const result = callable && module._PyObject_CallOneArg(callable, argument);
  if (!result) {
    module._PyErr_Print();
    throw new Error(`${moduleName}.${functionName} failed`);
  }
  const reply = module.UTF8ToString(module._PyUnicode_AsUTF8(result));
  module._Py_DecRef(argument);
  module._Py_DecRef(result);
  return reply;
}
