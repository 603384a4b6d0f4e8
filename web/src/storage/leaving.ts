// WebKit keeps a page that was left, ready for Back, with its transactions unfinished.
// They would block the database for every later page, so they are given up.
interface Transaction {
  abort(): void;
  done: Promise<void>;
}

const unfinished = new Set<Transaction>();

export function abortOnLeaving<T extends Transaction>(transaction: T): T {
  const forget = () => unfinished.delete(transaction);
  unfinished.add(transaction);
  transaction.done.then(forget, forget);
  return transaction;
}

addEventListener("pagehide", (event: Event & { persisted?: boolean }) => {
  if (!event.persisted) return;
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It is being committed already.
    }
  }
});
