// What a page's head says of itself, and what the opening script adds to that.

export interface Page {
  /** The address of the site's folder, or of the single file. */
  home: string;
  singleFile: boolean;
  /** The single file has every language; a page of the site has its own. */
  languages: Record<string, { direction: string; sentences: Record<string, string> }>;
  sentences: Record<string, string>;
  /** This browser has all that the lab needs. */
  capable: boolean;
  /** Check was pressed before Go arrived. */
  checkRequested: boolean;
  /** Copies the single file's page for this address into view. */
  showPage(): void;
  /** Set once the loader runs. */
  delivery?: unknown;
}

declare const retryLab: Page;

export const page = retryLab;

export const PRERENDERED = "[data-prerendered]";

/** Puts words into a part of the page as it was prerendered. It does nothing once Go has taken over. */
export function show(part: string, text: string, state?: string): void {
  const element = document.querySelector(`${PRERENDERED} ${part}`);
  if (!element) return;
  if (element.textContent !== text) element.textContent = text;
  if (state) element.closest("[data-state]")?.setAttribute("data-state", state);
}
