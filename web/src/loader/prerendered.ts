// Keeps the prerendered page honest until Go replaces it.
import { PRERENDERED, page, show } from "../opening/page";
import { say } from "../words/say";
import { wasAllStored } from "./files";
import { pause } from "./moments";
import { retryNow } from "./retry";
import { status } from "./status";

const HOLD_SECONDS = 0.5;

export function isPrerendered(): boolean {
  return document.querySelector(PRERENDERED) !== null;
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

export function tendPrerendered(): void {
  status.subscribe(showStatus);
  addEventListener("hashchange", showStatus);
  addEventListener("click", () => {
    if (isPrerendered() && page.checkRequested) retryNow();
    showStatus();
  });
  showStatus();
}

function showStatus(): void {
  if (!isPrerendered()) return;
  const { state, message, amount, percent } = status.report();
  show(".offline-message", message, state);
  show(".offline-amount", amount);
  if (!page.checkRequested) return;
  if (state === "failed" || state === "incomplete") show("[data-testid=verdict]", message, "idle");
  else if (state === "broken") show("[data-testid=verdict]", say("delivery.run-waits", { message }), "running");
  else show("[data-testid=verdict]", say("delivery.check-next", { percent }), "running");
}
