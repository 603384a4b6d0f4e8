// A newer release, which its own service worker fetches while this one stays in use.
import { type Amount, UPDATES } from "../release/home";
import { release } from "../release/release";
import { activated, ownRegistration } from "./registration";
import { backOff } from "./retry";
import { status } from "./status";

let progress: BroadcastChannel | undefined;

export async function watchForUpdates(): Promise<void> {
  const registration = await ownRegistration();
  if (!registration?.active || progress) return;
  let retries = 0;
  let furthest = 0;

  const follow = () => {
    const worker = registration.installing;
    if (worker) status.setUpdate({ state: "arriving" });
    else if (registration.waiting) status.setUpdate({ state: "ready" });
    worker?.addEventListener("statechange", () => (worker.state === "redundant" ? retry() : follow()), { once: true });
  };
  const retry = async () => {
    if (registration.installing || registration.waiting) return follow();
    status.setUpdate({ state: "broken" });
    if (await backOff(release.waits[retries++])) retries = 0;
    registration.update().then(() => registration.installing || registration.waiting || forget(), retry);
  };
  const forget = () => status.setUpdate({ state: "none" }); // The host has gone back to this release.

  progress = new BroadcastChannel(UPDATES);
  progress.onmessage = ({ data: amount }: MessageEvent<Amount>) => {
    if (amount.received > furthest) [furthest, retries] = [amount.received, 0];
    if (registration.installing) status.setUpdate({ state: "arriving", amount });
  };
  registration.onupdatefound = follow;
  follow();
}

export async function applyUpdate(): Promise<void> {
  const waiting = (await ownRegistration())?.waiting;
  // With none waiting, another tab has taken the update already.
  if (waiting) {
    waiting.postMessage("take-over");
    await activated(waiting);
  }
  location.reload();
}
