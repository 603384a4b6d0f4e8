// The first script on every page. It starts Python and Go side by side.
import { createPythonHost } from "../python/host";
import { release } from "../release/release";
import { startApp } from "./app";
import { dropUnreadable, pythonAssets } from "./files";
import { pageParsed } from "./moments";
import { applyUpdate, goOffline, watchForUpdates } from "./offline";
import { holdPrerendered, isPrerendered, tendPrerendered } from "./prerendered";
import { status } from "./status";

// The page's head made this, to note an early press of Check.
const lab = (globalThis as unknown as { retryLab: { checkRequested?: boolean; course?: Uint8Array } }).retryLab;

if (typeof WebAssembly === "object") start();
else status.setPhase("unsupported");

if (release.singleFile) tendPrerendered(lab);
else pageParsed.then(() => tendPrerendered(lab));

function start(): void {
  const python = createPythonHost(pythonAssets);
  const delivery = {
    status: () => JSON.stringify(status.report()),
    subscribe: (listener: () => void) => status.subscribe(listener),
    pythonProgress: () => status.pythonProgress(),
    applyUpdate,
  };
  Object.assign(lab, { python, delivery, singleFile: release.singleFile });
  holdPrerendered();
  startApp(lab).catch(recover);
  python.prepared.then(goOffline);
  watchForUpdates();
  status.subscribe(() => {
    // This release cannot start, and the host may no longer have it. No work is open yet.
    const { state, update } = status.report();
    if (update && state === "broken" && isPrerendered()) applyUpdate();
  });
}

async function recover(error: unknown): Promise<void> {
  if (await dropUnreadable()) return location.reload();
  status.setPhase("failed");
  throw error;
}
