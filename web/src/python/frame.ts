// The sandboxed frame: an opaque origin with no network, whose workers inherit both.
import type { ToFrame } from "./protocol";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** Runs inside the frame, as text: it may use nothing from outside itself. */
function spawner(): void {
  const workers = new Map<number, Worker>();
  let script: string;
  let wasm: Promise<WebAssembly.Module>;
  self.onmessage = ({ data, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if ("script" in data) {
      script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
      // Compiled once here, so that every worker shares the machine code.
      const headers = { "Content-Type": "application/wasm" };
      wasm = WebAssembly.compileStreaming(new Response(data.wasm, { headers }));
    } else if ("spawn" in data) {
      const worker = new Worker(script);
      const fail = (error: unknown) => parent.postMessage({ id: data.spawn, error: `${error}` }, "*");
      workers.set(data.spawn, worker);
      worker.onerror = (event) => fail(event.message);
      worker.postMessage(data.port, [data.port]);
      wasm.then((module) => worker.postMessage(module), fail);
    } else {
      workers.get(data.kill)?.terminate();
      workers.delete(data.kill);
    }
  };
}

export interface Frame {
  /** Starts a worker. onError hears of one that could not even load. */
  spawn(onError: (message: string) => void): { port: MessagePort; kill(): void };
}

export async function openFrame(script: Promise<Blob>, wasm: Promise<Blob>): Promise<Frame> {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.title = "Python";
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${spawner})()</${"script"}>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  // Not in the body, which may not be parsed yet and whose first child go-app replaces.
  document.head.append(frame);
  const post = (message: ToFrame, transfer: Transferable[] = []) =>
    frame.contentWindow?.postMessage(message, "*", transfer);
  const [scriptBlob, wasmBlob] = await Promise.all([script, wasm, loaded]);
  post({ script: scriptBlob, wasm: wasmBlob });

  const errorListeners = new Map<number, (message: string) => void>();
  addEventListener("message", ({ data, source }) => {
    if (source === frame.contentWindow) errorListeners.get(data?.id)?.(String(data.error));
  });
  let spawned = 0;
  return {
    spawn(onError) {
      const id = ++spawned;
      const { port1, port2 } = new MessageChannel();
      errorListeners.set(id, onError);
      post({ spawn: id, port: port2 }, [port2]);
      return {
        port: port1,
        kill() {
          errorListeners.delete(id);
          port1.close();
          post({ kill: id });
        },
      };
    },
  };
}
