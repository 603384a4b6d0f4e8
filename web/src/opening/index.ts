// The script in every page's head. It also keeps the lessons readable in browsers too old for the lab.
import { say } from "../words/say";
import { isCapable } from "./capable";
import { PRERENDERED, page, show } from "./page";

const CHECK = `${PRERENDERED} [data-testid=check]`;

function speak(tag: string): void {
  const language = page.languages[tag];
  if (!language) return;
  document.documentElement.lang = tag;
  document.documentElement.dir = language.direction;
  page.sentences = language.sentences;
}

function absolute(address: string): string {
  const link = document.createElement("a");
  link.href = address;
  return link.href;
}

/** The language and the page that the single file's address names. */
function place(): { language: string; path: string } {
  const named = /^#\/(?:(\w+)(?:\/|$))?([\w-]*)/.exec(location.hash) ?? [];
  const language = named[1] ?? "";
  if (language !== "en" && Object.keys(page.languages).indexOf(language) >= 0) {
    return { language, path: `${language}/${named[2]}` };
  }
  return { language: "en", path: named[2] || language };
}

/** The single file keeps each page in a noscript element, which is mere text here. */
function showPage(): void {
  const root = document.querySelector(PRERENDERED);
  if (!root) return;
  const here = place();
  const source =
    document.getElementById(`page/${here.path}`) ??
    document.getElementById(`page/${here.language}/index`) ??
    document.getElementById("page/index");
  speak(here.language);
  root.innerHTML = source?.textContent ?? "";
  root.firstElementChild?.removeAttribute("class");
  show(".offline-message", "");
}

function explainAnyRefusal(): void {
  if (page.capable && (page.delivery || !page.singleFile)) return;
  const why = page.capable ? say("delivery.incomplete") : say("delivery.unsupported");
  show(".offline-message", why, page.capable ? "incomplete" : "unsupported");
  if (page.checkRequested) show("[data-testid=verdict]", why);
}

page.capable = isCapable();
page.home = page.singleFile ? location.href.replace(/#.*/, "") : absolute(document.currentScript?.dataset.home || ".");
page.showPage = showPage;
speak(page.singleFile ? place().language : document.documentElement.lang);

addEventListener("click", (event) => {
  if (!document.querySelector(CHECK)?.contains(event.target as Node)) return;
  page.checkRequested = true;
  explainAnyRefusal();
});
addEventListener("DOMContentLoaded", () => {
  if (page.singleFile && !page.delivery) showPage();
  explainAnyRefusal();
});
if (page.singleFile) {
  addEventListener("hashchange", () => {
    page.checkRequested = false;
    showPage();
    explainAnyRefusal();
  });
}
