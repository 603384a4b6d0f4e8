// Serves one whole release with no network. A newer one takes over only when it
// is all stored, and then only when asked or when no tab is open.
import * as vault from "../release/vault";
import { storedLanguages, storePacked } from "./packed";
import { answer, directRoutes, dropOtherPages, fileAt, storePages } from "./pages";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event: ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> }) => {
  const addRoutes = (languages: string[]) => event.addRoutes?.(directRoutes(languages));
  event.waitUntil(
    storedLanguages()
      .then(addRoutes)
      .catch(() => {}) // Routes only save time.
      .then(storeRelease),
  );
});

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherPages(), vault.prune(), self.clients.claim()]));
});

self.addEventListener("fetch", (event) => {
  const url = event.request.method === "GET" && fileAt(event.request.url);
  if (url) event.respondWith(answer(url).then((response) => response ?? fetch(event.request)));
});

self.addEventListener("message", (event) => {
  const reply = (complete: boolean) => () => event.ports[0]?.postMessage(complete);
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "store") event.waitUntil(storeRelease().then(reply(true), reply(false)));
});

/** Fetches only what is missing. On a first visit the loader has stored the packed files. */
async function storeRelease(): Promise<void> {
  const languages = await storedLanguages();
  await storePacked(languages);
  await storePages(languages);
}
