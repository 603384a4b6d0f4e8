// What one build of the site holds. The site generator (app/build/site) writes it in.

/** A large file that travels as xz and is stored unpacked. */
export interface Packed {
  /** Relative to the site, and named by its content, so it is also the key in the vault. */
  url: string;
  packedSize: number;
  size: number;
}

export type PackedName =
  "course.data" | "page.js" | "app.wasm" | "python-worker.js" | "python-core.zip" | "python.wasm" | "python-rest.zip";

export interface Release {
  packed: Record<PackedName, Packed>;
  /** Starts the keys of what this Python makes on the device. */
  madePrefix: string;
  /** Seconds to wait before each retry of a download. */
  waits: number[];
  singleFile: boolean;
}

declare const RELEASE: Release;

export const release = RELEASE;
