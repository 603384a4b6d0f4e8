// The loader starts Python and Go side by side.
import { page } from "../opening/page";
import { createPythonHost } from "../python/host";
import { release } from "../release/release";
import { startApp } from "./app";
import { dropUnreadable, load, loadCourseIn, pythonAssets } from "./files";
import { closeMenusOnLeaving } from "./menus";
import { pageParsed } from "./moments";
import { language, setLanguage } from "./needs";
import { goOffline, storeMore } from "./offline";
import { holdPrerendered, isPrerendered, tendPrerendered } from "./prerendered";
import { reachHost } from "./registration";
import { retryNow } from "./retry";
import { status } from "./status";
import { applyUpdate, watchForUpdates } from "./updates";

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** app/ui/bridge/delivery.go documents each call. */
const delivery = {
  report: () => JSON.stringify(status.report()),
  subscribe: (listener: () => void) => status.subscribe(listener),
  load: (name: string) => load(name).then(bytesOf),
  courseIn: (tag: string) => loadCourseIn(tag).then(bytesOf),
  speak,
  retryNow,
  saveFromHost,
  applyUpdate,
};

if (page.capable) start();

function start(): void {
  const python = createPythonHost(pythonAssets);
  Object.assign(page, { python, delivery });
  holdPrerendered();
  if (release.singleFile) page.showPage();
  pageParsed.then(tendPrerendered);
  closeMenusOnLeaving();
  startApp().catch(recover);
  python.prepared.then(goOffline);
  watchForUpdates();
  status.subscribe(() => {
    // This release cannot start, and the host may no longer have it. No work is open yet.
    const { state, update } = status.report();
    if (update === "ready" && state === "broken" && isPrerendered()) applyUpdate();
  });
}

async function recover(error: unknown): Promise<void> {
  if (await dropUnreadable()) return location.reload();
  status.setPhase("failed");
  throw error;
}

async function saveFromHost(name: string): Promise<void> {
  await reachHost();
  Object.assign(document.createElement("a"), { href: page.home + name, download: name }).click();
}

function speak(tag: string, rightToLeft: boolean, sentenceOf: (id: string) => string): void {
  for (const id of Object.keys(page.sentences)) page.sentences[id] = sentenceOf(id);
  Object.assign(document.documentElement, { lang: tag, dir: rightToLeft ? "rtl" : "ltr" });
  // The address is about to move to another folder.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel*=icon], link[rel=manifest]")) {
    link.setAttribute("href", link.href);
  }
  if (tag === language()) return;
  setLanguage(tag);
  storeMore();
}
