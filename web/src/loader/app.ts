// Starts the Go program.
import { page } from "../opening/page";
import { say } from "../words/say";
import { load } from "./files";
import { pageParsed } from "./moments";

/** Go's own glue, wasm_exec.js, which is the first part of page.js. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

export async function startApp(): Promise<void> {
  const headers = { "Content-Type": "application/wasm" };
  const [module, course] = await Promise.all([
    load("app.wasm").then((blob) => WebAssembly.compileStreaming(new Response(blob, { headers }))),
    load("course.data").then((blob) => blob.arrayBuffer()),
    load("page.js").then(runScript),
  ]);
  Object.assign(page, { course: new Uint8Array(course) });
  Object.assign(globalThis, { goappGetenv: () => "" }); // go-app's own loader would define it.
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  sayStopped();
}

/** Go only returns after a panic, which leaves a page that looks alive and is not. */
function sayStopped(): void {
  const notice = Object.assign(document.createElement("p"), {
    className: "notice bad stopped",
    textContent: say("delivery.stopped"),
  });
  notice.setAttribute("role", "alert");
  document.body.prepend(notice);
  document.querySelector(".shell")?.setAttribute("inert", "");
}

async function runScript(blob: Blob): Promise<void> {
  await pageParsed;
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob([blob], { type: "text/javascript;charset=utf-8" }));
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}
