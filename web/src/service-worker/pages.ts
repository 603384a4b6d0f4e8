// The small files that the browser asks for by address: pages, styles, the loader and icons.

interface Shell {
  version: string;
  files: ShellFile[];
}

interface ShellFile {
  url: string;
  type: string;
  /** Absent for a page, which some hosts add to. A page names its version instead. */
  sha256?: string;
}

declare const SHELL: Shell;

const shell = SHELL;
const home = new URL(".", location.href);
const ownPrefix = `retrylab ${home.pathname} `;
const cacheName = ownPrefix + shell.version;

/** The stored file that an address means, whatever its query. */
export function fileAt(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(home.href)) return undefined;
  const path = pathname.slice(home.pathname.length) || "index";
  return shell.files.find(({ url }) => url === path || url === `${path}.html`)?.url;
}

export function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName });
}

export async function storePages(): Promise<void> {
  const cache = await caches.open(cacheName);
  const present = (await cache.keys()).map(({ url }) => url);
  const missing = shell.files.filter(({ url }) => !present.includes(home.href + url));
  await Promise.all(missing.map(async (file) => cache.put(file.url, await obtain(file))));
}

export async function dropOtherPages(): Promise<void> {
  for (const name of await ownCaches()) {
    if (name !== cacheName) await caches.delete(name);
  }
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(ownPrefix));
}

/** Takes the first true copy: an earlier release's, the browser's own, and only then a new one. */
async function obtain(file: ShellFile): Promise<Response> {
  const open = (await (self as unknown as ServiceWorkerGlobalScope).clients.matchAll({ includeUncontrolled: true }))
    .map(({ url }) => url)
    .find((url) => fileAt(url) === file.url);
  const sources = [
    ...(await ownCaches()).map((name) => () => caches.match(file.url, { cacheName: name })),
    () => fetch(open ?? file.url, { cache: "force-cache" }),
    () => fetch(file.url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const bytes = await (await source())?.arrayBuffer();
    // A new Response sheds a wrong type, and a redirect, which a navigation would refuse.
    if (bytes && (await isTrue(file, bytes))) return new Response(bytes, { headers: { "Content-Type": file.type } });
  }
  throw new Error(`${file.url} is not this release's`);
}

async function isTrue(file: ShellFile, bytes: ArrayBuffer): Promise<boolean> {
  if (!file.sha256) {
    const text = new TextDecoder().decode(bytes);
    return text.includes(shell.version) && text.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === file.sha256;
}
