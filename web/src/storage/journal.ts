// A closing page cannot wait for IndexedDB, but localStorage takes a note at once.
const prefix = "retrylab-unsaved-";
const ownKey = prefix + Math.random().toString(36).slice(2);

export function note(text: string): void {
  if (text) localStorage.setItem(ownKey, text);
  else localStorage.removeItem(ownKey);
}

/** Names and texts in turn. */
export function notes(): string[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  return names.flatMap((name) => [name, localStorage.getItem(name) ?? ""]);
}
