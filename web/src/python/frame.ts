// The sandbox's frame: an opaque origin with no network, whose workers inherit both.
import type { ToFrame } from "./protocol";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** Runs inside the frame, as text: it may use nothing from outside itself. */
function spawner(): void {
  const workers = new Map<number, Worker>();
  let script: string;
  const modules: Record<string, Promise<WebAssembly.Module>> = {};
  const fail = (id: number, error: unknown) => parent.postMessage({ id, error: `${error}` }, "*");
  self.onmessage = ({ data, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if ("script" in data) {
      script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
    } else if ("spawn" in data) {
      const worker = new Worker(script);
      workers.set(data.spawn, worker);
      worker.onerror = (event) => fail(data.spawn, event.message);
      worker.postMessage(data.port, [data.port]);
    } else if ("give" in data) {
      // Compiled once here, so that every worker shares the machine code.
      const headers = { "Content-Type": "application/wasm" };
      const compiled = modules[data.name] ?? WebAssembly.compileStreaming(new Response(data.wasm, { headers }));
      modules[data.name] = compiled;
      compiled.then(
        (module) => workers.get(data.give)?.postMessage(module),
        (error) => {
          delete modules[data.name];
          fail(data.give, error);
        },
      );
    } else {
      workers.get(data.kill)?.terminate();
      workers.delete(data.kill);
    }
  };
}

export interface Spawned {
  port: MessagePort;
  /** Sends the worker this wasm, compiled. */
  give(name: string, wasm: Blob): void;
  kill(): void;
}

export interface Frame {
  /** Set once it has stopped answering, as when a phone ends its process. */
  lost?: boolean;
  /** Starts a worker. onError hears of one that could not even load. */
  spawn(onError: (message: string) => void): Spawned;
}

/** A frame that is apart gets its own process where a browser can spare one, so its crash is not the page's. */
export async function openFrame(script: Promise<Blob>, apart: boolean): Promise<Frame> {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.title = "Python";
  if (apart) frame.sandbox.add("allow-scripts");
  const text = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${spawner})()</${"script"}>`;
  frame.src = `data:text/html,${encodeURIComponent(text)}`; // Such an address has no origin.
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  // Not in the body, which may not be parsed yet and whose first child go-app replaces.
  document.head.append(frame);
  const post = (message: ToFrame, transfer: Transferable[] = []) =>
    frame.contentWindow?.postMessage(message, "*", transfer);
  const [scriptBlob] = await Promise.all([script, loaded]);
  post({ script: scriptBlob });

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
        give: (name, wasm) => post({ give: id, name, wasm }),
        kill() {
          errorListeners.delete(id);
          port1.close();
          post({ kill: id });
        },
      };
    },
  };
}
