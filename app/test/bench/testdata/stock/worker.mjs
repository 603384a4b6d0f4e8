import { loadPyodide } from "./pyodide.mjs";

const loading = loadPyodide();

self.onmessage = async ({ data }) => {
  const python = await loading;
  postMessage(python.runPython(`${data}\nall(solve(n) == min(2 ** n, 30) for n in range(10))`));
};
