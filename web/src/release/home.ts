// Where this copy of the lab is, for the page and the service worker alike.

declare const retryLab: { home: string } | undefined;

/** The site's folder, or the single file. The service worker is in that folder; a page may be below it. */
export const home = typeof retryLab === "object" ? retryLab.home : new URL(".", location.href).href;

/** The service worker tells the open pages here how far an update has come. */
export const UPDATES = `retrylab-updates ${home}`;

export interface Amount {
  received: number;
  total: number;
}
