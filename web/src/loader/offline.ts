// The last of the downloads, and the service worker that keeps the pages.
import { release } from "../release/release";
import * as vault from "../release/vault";
import { dropUnreadable, storeAll, wasAllStored } from "./files";
import { pageLoaded, pause } from "./moments";
import { workers } from "./needs";
import { activated, confirmStored, ownRegistration, register } from "./registration";
import { retrying } from "./retry";
import { type Phase, status } from "./status";
import { watchForUpdates } from "./updates";

let work: Promise<void> | undefined;

/** Call once Python is up: nothing here may compete with a first check. */
export function goOffline(): void {
  work = afterTheFirstCheck().then(storeEverything);
}

/** Call when more files are needed than before. */
export function storeMore(): void {
  if (!work) return;
  status.setPhase("downloading");
  work = work.then(storeEverything);
}

async function afterTheFirstCheck(): Promise<void> {
  await pageLoaded;
  const seconds = (await wasAllStored()) ? 0.5 : 2;
  do await pause(seconds);
  while (document.querySelector("[data-testid=verdict][data-state=running]") && status.report().state !== "broken");
  await dropUnreadable();
}

async function storeEverything(): Promise<void> {
  const own = work;
  const phase = await finish(await storeAll());
  if (own === work) status.setPhase(phase); // Otherwise there is more to store by now.
}

async function finish(kept: boolean): Promise<Phase> {
  if (kept && !workers) await vault.prune(); // Otherwise the service worker knows when.
  if (release.singleFile) return "ready";
  if (!isSecureContext) return "insecure";
  if (!kept || !workers) return "unkept";
  if (status.report().state === "downloading") status.setPhase("storing");
  return (await retrying(install)) ? "ready" : "unkept";
}

/** Throws if a download fails, and gives false if this browser allows no service worker. */
async function install(): Promise<boolean> {
  const existing = await ownRegistration();
  const registration = existing?.active ? existing : await register();
  if (!registration) return false;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await activated(worker)) || !(await confirmStored(worker))) {
    throw new Error("the pages could not be stored");
  }
  if (registration === existing) {
    registration.waiting?.postMessage("store"); // It may lack a language that was added since.
    registration.update().catch(() => {}); // Offline, or broken off: the next visit asks again.
  }
  watchForUpdates();
  return true;
}
