// Adds what the components need from the browser to the loader's bridge.
import { mountEditor } from "../editor/index";
import { files } from "../files/index";
import { renderMarkdown } from "../markdown/index";
import { createStorage } from "../storage/index";
import { guardDoubleTaps } from "./double-tap";
import { limitFields } from "./limit";
import { watchNearness } from "./nearby";
import { keepPlaces } from "./place";
import { canShare, download, share } from "./share";

// In the next frame, when the browser lays the page out anyway.
function reveal(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
}

// A phone's keyboard may cover the page without resizing it. The key row sits above it.
function trackKeyboard(viewport: VisualViewport): void {
  const measure = () => {
    const covered = innerHeight - viewport.offsetTop - viewport.height;
    document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}

if (visualViewport) trackKeyboard(visualViewport);
guardDoubleTaps();
keepPlaces();
limitFields();
Object.assign(Reflect.get(globalThis, "retryLab"), {
  mountEditor,
  watchNearness,
  download,
  canShare,
  share,
  reveal,
  files,
  renderMarkdown,
  storage: createStorage(),
});
