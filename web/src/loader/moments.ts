// The moments that the loader waits for.
import { release } from "../release/release";

function once(event: string, past: boolean): Promise<unknown> {
  return past ? Promise.resolve() : new Promise((resolve) => addEventListener(event, resolve));
}

/** The prerendered page is in place. The single file's loader comes after it. */
export const pageParsed = once("DOMContentLoaded", document.readyState !== "loading" || release.singleFile);

/** The text is readable, and all of the single file has been read. */
export const pageLoaded = once("load", document.readyState === "complete");

export function pause(seconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, seconds * 1000));
}
