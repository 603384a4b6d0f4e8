// Makes Node look like a browser's worker, so that tests run Pyodide by the same path as students.
Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope: Object,
  location: new URL("pyodide://runtime/"),
});

export {};
