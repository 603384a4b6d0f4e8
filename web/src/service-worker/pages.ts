// The files that the browser asks for by address: pages, the style, the loader and icons.
import { home } from "../release/home";
import { receiveAll } from "../release/link";
import { fileNamed } from "../release/release";
import * as vault from "../release/vault";

/** workerShell in app/build/site/worker.go. */
interface Shell {
  version: string;
  /** What all languages share. */
  files: { url: string; sha256: string }[];
  /** The two of them that a stored page holds within itself. */
  inlined: Record<"loader" | "style", string>;
  /** Each language's folder, and the names of the files in it. */
  folders: Record<string, string>;
  pages: string[];
  /** By a file's ending. */
  types: Record<string, string>;
  /** Stands on both sides of a gap's name in pages.json. */
  gapMark: string;
}

declare const SHELL: Shell;

const shell = SHELL;
const homePath = new URL(home).pathname;
const ownPrefix = `retrylab ${homePath} `;
const cacheName = ownPrefix + shell.version;

/** A student is waiting, and a stored page can stand in. */
const PAGE_PATIENCE_SECONDS = 8;

function addresses(languages: string[]): string[] {
  const pages = languages.flatMap((language) => shell.pages.map((page) => shell.folders[language] + page));
  return [...shell.files.map(({ url }) => url), ...pages];
}

const allAddresses = addresses(Object.keys(shell.folders));

/** The file that an address means, whatever its query. */
export function fileAt(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(home)) return undefined;
  const path = pathname.slice(homePath.length);
  return allAddresses.find((url) => url === path || url === `${path}.html` || url === `${path}index.html`);
}

function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName }).catch(() => undefined);
}

/** A new Response sheds a wrong type, and a redirect, which a navigation would refuse. */
function asFile(url: string, body: BodyInit): Response {
  return new Response(body, { headers: { "Content-Type": shell.types[url.slice(url.lastIndexOf("."))] ?? "" } });
}

/**
 * A page in a language that is not stored comes from the host, if that has this release.
 * Otherwise the page in a stored language stands in, and says what is missing.
 */
export async function answer(url: string): Promise<Response | undefined> {
  const own = await stored(url);
  if (own || !url.endsWith(".html")) return own;
  const text = await receiveAll(url, {}, PAGE_PATIENCE_SECONDS).then(
    (page) => page.text(),
    () => "",
  );
  if (text.includes(shell.inlined.loader) && text.includes("</html>")) return asFile(url, text);
  const name = url.slice(url.indexOf("/") + 1);
  return (await Promise.all(Object.values(shell.folders).map((folder) => stored(folder + name)))).find(Boolean);
}

export async function storePages(languages: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const present = (await cache.keys()).map(({ url }) => url.slice(home.length));
  const keep = (url: string, body: BodyInit) => cache.put(url, asFile(url, body));
  const missing = shell.files.filter(({ url }) => !present.includes(url));
  await Promise.all(missing.map(async ({ url, sha256 }) => keep(url, await obtain(url, sha256))));
  for (const language of languages) {
    if (shell.pages.every((page) => present.includes(shell.folders[language] + page))) continue;
    await Promise.all((await wholePages(language)).map(([url, text]) => keep(url, text)));
  }
}

/** Stored pages carry their loader and style, so that a return visit starts from one read. */
async function wholePages(language: string): Promise<[url: string, text: string][]> {
  const [pages, loader, style] = await Promise.all(
    [vault.read(fileNamed("pages.json", language).key), stored(shell.inlined.loader), stored(shell.inlined.style)].map(
      async (file) => (await file)?.text() ?? Promise.reject(new Error("a part of the pages has gone")),
    ),
  );
  const fillings: Record<string, string | undefined> = { loader, style, home: home.replace(/&/g, "&amp;") };
  const fill = (part: string, index: number) => (index % 2 ? fillings[part] : part);
  return Object.entries<string>(JSON.parse(pages ?? "")).map(([url, text]) => [
    url,
    text.split(shell.gapMark).map(fill).join(""),
  ]);
}

/** Lets a browser that can do so answer from the cache without waking this worker. */
export function directRoutes(languages: string[]): object[] {
  return addresses(languages).map((url) => ({
    condition: { urlPattern: { pathname: url, search: "", baseURL: home }, requestMethod: "GET" },
    source: { cacheName },
  }));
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
async function obtain(url: string, sha256: string): Promise<ArrayBuffer> {
  const sources = [
    ...(await ownCaches()).map((name) => () => caches.match(url, { cacheName: name })),
    () => receiveAll(url, { cache: "force-cache" }),
    () => receiveAll(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const bytes = await (await source())?.arrayBuffer();
    const digest = bytes && new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (digest && btoa(String.fromCharCode(...digest)) === sha256) return bytes;
  }
  throw new Error(`${url} is not this release's`);
}
