// A closing page cannot wait for IndexedDB, but localStorage takes a note at once.
import type { Write } from "./database";

const prefix = "retrylab-unsaved-";
const ownKey = prefix + Math.random().toString(36).slice(2);

export function note(writes: Write[]): void {
  if (writes.length > 0) localStorage.setItem(ownKey, JSON.stringify(writes));
  else localStorage.removeItem(ownKey);
}

export async function replay(apply: (writes: Write[]) => Promise<unknown>): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  await Promise.allSettled(
    keys.map(async (key) => {
      await apply(JSON.parse(localStorage.getItem(key) ?? "[]"));
      localStorage.removeItem(key);
    }),
  );
}
