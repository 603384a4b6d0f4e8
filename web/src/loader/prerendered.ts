// Keeps the prerendered page honest until Go replaces it.
import { release } from "../release/release";
import { wasAllStored } from "./files";
import { pause } from "./moments";
import { status } from "./status";

const ROOT = "[data-prerendered]";
const HOLD_SECONDS = 0.5;

export function isPrerendered(): boolean {
  return document.querySelector(ROOT) !== null;
}

/**
 * On a return visit Go draws the page within moments, and laying out the prerendered
 * one first would hold up both Go and Python. So it shows only if Go is slow to come.
 */
export async function holdPrerendered(): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Only an inlined loader runs before the first paint, and a reload needs the page to restore its scroll.
  if (document.currentScript?.hasAttribute("src") || visit?.type !== "navigate") return;
  document.documentElement.classList.add("starting");
  await Promise.race([pause(HOLD_SECONDS), wasAllStored().then((stored) => pause(stored ? HOLD_SECONDS : 0))]);
  document.documentElement.classList.remove("starting");
}

export function tendPrerendered(lab: { checkRequested?: boolean }): void {
  const show = () => showStatus(lab.checkRequested === true);
  if (release.singleFile) {
    showRoute();
    addEventListener("hashchange", () => {
      lab.checkRequested = false;
      showRoute();
      show();
    });
  }
  status.subscribe(show);
  addEventListener("click", show);
  show();
}

/** The single file keeps each page in a noscript element, which is mere text here. */
function showRoute(): void {
  const root = document.querySelector(ROOT);
  if (!root) return;
  const id = location.hash.slice(2).split(/[?#]/)[0];
  const page = document.getElementById(`page/${id}`) ?? document.getElementById("page/index");
  root.innerHTML = page?.textContent ?? "";
  root.querySelector(".route")?.removeAttribute("class");
}

function showStatus(checkRequested: boolean): void {
  const root = document.querySelector(ROOT);
  if (!root) return;
  const { state, message, amount } = status.report();
  const write = (selector: string, text: string) => {
    const element = root.querySelector(selector);
    if (element && element.textContent !== text) element.textContent = text;
  };
  root.querySelector("[data-testid=offline]")?.setAttribute("data-state", state);
  write(".offline-message", message);
  write(".offline-amount", amount);
  if (!checkRequested) return;
  const cannotRun = state === "unsupported" || state === "failed";
  const percent = Math.floor(status.pythonProgress() * 100);
  root.querySelector("[data-testid=verdict]")?.setAttribute("data-state", cannotRun ? "idle" : "running");
  const next = state === "broken" ? message : "Your check runs next.";
  write("[data-testid=verdict]", cannotRun ? message : `Getting Python ready: ${percent}%. ${next}`);
}
