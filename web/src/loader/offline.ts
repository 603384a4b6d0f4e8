// The last of the downloads, the service worker, and updates.
import { release } from "../release/release";
import * as vault from "../release/vault";
import { dropUnreadable, storeAll, wasAllStored } from "./files";
import { pageLoaded, pause } from "./moments";
import { retrying } from "./retry";
import { type Phase, status } from "./status";

const workers = release.singleFile ? undefined : findWorkers();
const home = new URL(".", location.href).href;

function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Blocked, with the rest of storage.
  }
}

/** Call once Python is up: nothing here may compete with a first check. */
export async function goOffline(): Promise<void> {
  await pageLoaded;
  const seconds = (await wasAllStored()) ? 0.5 : 2;
  do await pause(seconds);
  while (document.querySelector("[data-testid=verdict][data-state=running]"));
  await dropUnreadable();
  status.setPhase(await finish(await storeAll()));
}

async function finish(kept: boolean): Promise<Phase> {
  if (kept) navigator.storage?.persist?.().catch(() => {}); // A refusal changes nothing today.
  if (kept && !workers) await vault.prune(); // Otherwise the service worker knows when.
  if (release.singleFile) return "ready";
  if (!isSecureContext) return "insecure";
  if (!kept || !workers || !(await retrying(() => install(workers)))) return "unkept";
  return "ready";
}

/** Throws if a download fails, and gives false if this browser or host allows no service worker. */
async function install(container: ServiceWorkerContainer): Promise<boolean> {
  let registration = await ownRegistration();
  if (registration?.active) {
    registration.update().catch(() => {}); // Offline, or broken off: the next visit asks again.
  } else {
    try {
      registration = await container.register(`${home}service-worker.js`);
    } catch (error) {
      if (error instanceof DOMException) return false;
      throw error;
    }
    watch(registration);
  }
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await activated(worker)) || !(await confirmStored(worker))) {
    throw new Error("the pages could not be stored");
  }
  return true;
}

/** A site in a folder above this one may have a service worker too. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await workers?.getRegistration(home).catch(() => undefined);
  return registration?.scope === home ? registration : undefined;
}

async function activated(worker: ServiceWorker): Promise<boolean> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker.state === "activated";
}

function confirmStored(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("store", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export async function watchForUpdates(): Promise<void> {
  const registration = await ownRegistration();
  if (registration) watch(registration);
}

function watch(registration: ServiceWorkerRegistration): void {
  const look = () => {
    if (registration.waiting && registration.active) status.offerUpdate();
    registration.installing?.addEventListener("statechange", look, { once: true });
  };
  registration.onupdatefound = look;
  look();
}

export async function applyUpdate(): Promise<void> {
  const waiting = (await ownRegistration())?.waiting;
  // With none waiting, another tab has taken the update already.
  if (waiting) {
    waiting.postMessage("take-over");
    await activated(waiting);
  }
  location.reload();
}
