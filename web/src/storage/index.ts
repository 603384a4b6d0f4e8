// The browser's side of store.Backend (app/learner/store/backend.go), which documents each call.
import { type Put, type Range, read, update } from "./database";
import { note, notes } from "./journal";

const tabProfileKey = "retrylab-profile";

// Three seconds, counted in short steps: however long the tab is frozen, that is one step.
const patience = { steps: 12, milliseconds: 250 };

export function createStorage() {
  const tabs = new BroadcastChannel("retrylab-work");
  let onLate = (): void => {};
  const watched = <T>(request: Promise<T>): Promise<T> => {
    let steps = 0;
    const timer = setInterval(() => ++steps === patience.steps && onLate(), patience.milliseconds);
    return request.finally(() => clearInterval(timer));
  };

  return {
    read: (ranges: Range[]) => watched(read(ranges)),
    async update(ranges: Range[], decide: (pairs: string[]) => Put[]): Promise<void> {
      tabs.postMessage(await watched(update(ranges, decide)));
    },
    journal: (text: string) => unlessBlocked(() => note(text)),
    journals: () => unlessBlocked(notes) ?? [],
    dropJournal: (name: string) => unlessBlocked(() => localStorage.removeItem(name)),
    tabProfile: () => unlessBlocked(() => sessionStorage.getItem(tabProfileKey)) ?? "",
    setTabProfile: (id: string) => unlessBlocked(() => sessionStorage.setItem(tabProfileKey, id)),
    persist: async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
    listen(changed: (keys: string[]) => void, late: () => void, resumed: () => void, leaving: () => void): void {
      tabs.onmessage = (event) => changed(event.data);
      onLate = late;
      addEventListener("pagehide", () => leaving());
      document.addEventListener("visibilitychange", () => (document.hidden ? leaving() : resumed()));
    },
  };
}

// Web Storage throws when it is blocked or full. The database reports that to the student.
function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
