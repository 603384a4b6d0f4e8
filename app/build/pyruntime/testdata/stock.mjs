// Prints, as JSON, what each program on standard input prints in Pyodide as it is published.
import { json } from "node:stream/consumers";
import { loadPyodide } from "../../../../web/node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
const run = pyodide.runPython(`
import contextlib, io
def run(code):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    return output.getvalue()
run`);
console.log(JSON.stringify((await json(process.stdin)).map((code) => run(code))));
