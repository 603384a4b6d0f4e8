// Serves one whole release with no network. A newer one takes over only when it
// is all stored, and then only when asked or when no tab is open.
import { type Packed, release } from "../release/release";
import * as vault from "../release/vault";
import { unpack } from "../release/xz";
import { directRoutes, dropOtherPages, fileAt, stored, storePages } from "./pages";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event: ExtendableEvent & { addRoutes?(routes: object[]): Promise<void> }) => {
  event.addRoutes?.(directRoutes()).catch(() => {}); // They only save time.
  event.waitUntil(storeRelease());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherPages(), vault.prune(), self.clients.claim()]));
});

self.addEventListener("fetch", (event) => {
  const url = event.request.method === "GET" && fileAt(event.request.url);
  const fromHost = () => fetch(event.request);
  if (url) event.respondWith(stored(url).then((response) => response ?? fromHost(), fromHost));
});

self.addEventListener("message", (event) => {
  const reply = (complete: boolean) => () => event.ports[0]?.postMessage(complete);
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "store") event.waitUntil(storeRelease().then(reply(true), reply(false)));
});

/** Fetches only what is missing. On a first visit the loader has stored the packed files. */
async function storeRelease(): Promise<void> {
  const present = await vault.readAll();
  for (const file of Object.values(release.packed)) {
    if (present.has(file.url)) continue;
    // The browser's own copy may be a bad one.
    await vault.write(file.url, await download(file, "default").catch(() => download(file, "reload")));
  }
  await storePages();
}

async function download(file: Packed, cache: RequestCache): Promise<Blob> {
  const response = await fetch(file.url, { cache });
  const blob = response.ok && response.body && (await unpack(response.body));
  if (!blob || blob.size !== file.size) throw new Error(`${file.url} did not arrive`);
  return blob;
}
