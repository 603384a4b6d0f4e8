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
  const store = async (file: ShellFile) => {
    const bytes = await obtain(file);
    // A new Response sheds a wrong type, and a redirect, which a navigation would refuse.
    const body = isPage(file) ? await inlineAssets(new TextDecoder().decode(bytes)) : bytes;
    await cache.put(file.url, new Response(body, { headers: { "Content-Type": file.type } }));
  };
  await Promise.all(missing.filter((file) => !isPage(file)).map(store));
  await Promise.all(missing.filter(isPage).map(store));
}

/** Stored pages carry their loader and style, so that a return visit starts from one read. */
async function inlineAssets(page: string): Promise<string> {
  let whole = page;
  for (const [tag, link] of [
    ["style", /<link rel="stylesheet" href="(assets\/[^"]+)">/],
    ["script", /<script async src="(assets\/[^"]+)"><\/script>/],
  ] as const) {
    const url = link.exec(page)?.[1];
    const text = url && (await (await stored(url))?.text());
    if (text) whole = whole.replace(link, () => `<${tag}>${text}</${tag}>`);
  }
  return whole;
}

/** Lets a browser that can do so answer from the cache without waking this worker. */
export function directRoutes(): object[] {
  return shell.files.map(({ url }) => ({
    condition: { urlPattern: { pathname: url, search: "", baseURL: home.href }, requestMethod: "GET" },
    source: { cacheName },
  }));
}

function isPage(file: ShellFile): boolean {
  return file.sha256 === undefined;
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
async function obtain(file: ShellFile): Promise<ArrayBuffer> {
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
    if (bytes && (await isTrue(file, bytes))) return bytes;
  }
  throw new Error(`${file.url} is not this release's`);
}

async function isTrue(file: ShellFile, bytes: ArrayBuffer): Promise<boolean> {
  if (isPage(file)) {
    const text = new TextDecoder().decode(bytes);
    return text.includes(shell.version) && text.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === file.sha256;
}
