// The page's dealings with its service worker.
import { home } from "../release/home";
import { receiveAll, watchdog } from "../release/link";
import { workers } from "./needs";

const SCRIPT = `${home}service-worker.js`;

/** The first line of that script, in every release. */
declare const WORKER_BANNER: string;

/** The browser fetches the script, and the worker a few small files, with no sign of progress. */
const PATIENCE_SECONDS = 45;

/** A site in a folder above this one may have a service worker too. */
export async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await workers?.getRegistration(home).catch(() => undefined);
  return registration?.scope === home ? registration : undefined;
}

/** Throws unless the lab's own host answers, and not some page that stands in for it. */
export async function reachHost(): Promise<void> {
  const script = await receiveAll(SCRIPT, { cache: "no-cache", redirect: "error" }, 15);
  if (!(await script.text()).startsWith(WORKER_BANNER)) throw new Error("something else answered for the host");
}

/** Gives nothing if the browser refuses. It says the same of a top-up page, so that is ruled out first. */
export function register(): Promise<ServiceWorkerRegistration | undefined> {
  const ask = async () => patiently(workers?.register(SCRIPT));
  return ask().catch(async (error) => {
    if (!(error instanceof DOMException)) throw error;
    await reachHost();
    return ask().catch((again) => (again instanceof DOMException ? undefined : Promise.reject(again)));
  });
}

export async function activated(worker: ServiceWorker): Promise<boolean> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state === "activated";
}

export function confirmStored(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("store", [port2]);
  const reply = new Promise<boolean>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return patiently(reply).finally(() => port1.close());
}

function patiently<T>(step: Promise<T> | T): Promise<T> {
  return new Promise((resolve, reject) => {
    const { stop } = watchdog(PATIENCE_SECONDS, () => reject(new Error("the service worker is silent")));
    Promise.resolve(step).then(resolve, reject).finally(stop);
  });
}
