// What one build of the site holds. The site generator (app/build/site) writes it in.

/** A large file. It travels as xz, cut into pieces, and is stored unpacked. */
export interface Packed {
  name: string;
  /** Its key in the vault, and the start of its pieces' addresses: "assets/NAME.FINGERPRINT". */
  key: string;
  packedSize: number;
  size: number;
  /** A first check needs "app" and then "python". */
  stage: "app" | "python" | "later";
  /** Absent for what all languages share. */
  language?: string;
}

export interface Release {
  /** In the order to fetch them. */
  files: Packed[];
  pieceSize: number;
  /** Starts the keys of what this Python makes on the device. */
  madePrefix: string;
  /** Seconds to wait before each retry of a download. */
  waits: number[];
  singleFile: boolean;
}

declare const RELEASE: Release;

export const release = RELEASE;

/** All that the lab needs in one language. */
export function filesFor(language: string): Packed[] {
  return release.files.filter((file) => (file.language ?? language) === language);
}

export function fileNamed(name: string, language: string): Packed {
  const file = filesFor(language).find((file) => file.name === name);
  if (!file) throw new Error(`this release has no ${name} for ${language}`);
  return file;
}

export function total(sizes: number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}
