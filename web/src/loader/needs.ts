// Which of the release's files this tab needs.
import { filesFor, type Packed, release } from "../release/release";

/** Absent where no service worker can run. */
export const workers = release.singleFile ? undefined : findWorkers();

function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Blocked, with the rest of storage.
  }
}

let current = document.documentElement.lang;

/** It is kept here because a browser's translator changes the page's own attribute. */
export function language(): string {
  return current;
}

export function setLanguage(tag: string): void {
  current = tag;
}

export function needed(): Packed[] {
  return filesFor(current).filter(({ name }) => workers || name !== "pages.json");
}
