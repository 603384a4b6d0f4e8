// The browser's side of store.Backend (app/learner/store/backend.go), which documents each call.
import { type Range, read, type Write, write } from "./database";
import { note, replay } from "./journal";

const tabProfileKey = "retrylab-profile";

export function createStorage() {
  const tabs = new BroadcastChannel("retrylab-work");
  const commit = async (writes: Write[], late = false): Promise<string[]> => {
    const asides = await write(writes, late);
    tabs.postMessage([...writes.map(({ key }) => key), ...asides]);
    return asides;
  };
  // A journal that cannot be applied now stays for the next visit.
  const replayed = replay((writes) => commit(writes, true)).catch(() => {});

  return {
    read: (ranges: Range[]) => replayed.then(() => read(ranges)),
    write: (writes: Write[]) => commit(writes),
    journal: (writes: Write[]) => unlessBlocked(() => note(writes)),
    tabProfile: () => unlessBlocked(() => sessionStorage.getItem(tabProfileKey)) ?? "",
    setTabProfile: (id: string) => unlessBlocked(() => sessionStorage.setItem(tabProfileKey, id)),
    listen(changed: (keys: string[]) => void, resumed: () => void, leaving: () => void): void {
      tabs.onmessage = (event) => changed(event.data);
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
