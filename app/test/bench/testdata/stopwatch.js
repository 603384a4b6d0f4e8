// Acts and times from inside the page, so that no DevTools round trip is counted.
// The lab and the stock page share their test ids.
globalThis.bench = {
  find: (id) => document.querySelector(`[data-testid="${id}"]`),

  until(condition) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      function look() {
        if (!condition()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      look();
    });
  },

  /** Milliseconds from starting an action until the page shows its result. */
  async time(action, condition) {
    if (condition()) throw new Error(`true before the action: ${condition}`);
    const start = performance.now();
    await action();
    return (await bench.until(condition)) - start;
  },

  pause: (ms) => new Promise((resume) => setTimeout(resume, ms)),

  state: () => bench.find("verdict")?.dataset.state,

  editor: () => document.querySelector("[data-testid=editor] .cm-content, textarea[data-testid=editor]"),

  write(code, editor = bench.editor()) {
    editor.focus();
    if (editor.matches("textarea, input")) {
      editor.value = code;
      editor.dispatchEvent(new Event("input", { bubbles: true }));
      editor.dispatchEvent(new Event("change", { bubbles: true }));
      return;
    }
    const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true, bubbles: true, cancelable: true }));
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", code);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  },

  /** Writes a solution that no cache has seen. */
  async writeSolution(lines = 0) {
    const padding = Array.from({ length: lines }, (_, line) => `value_${line} = ${line} * 2  # padding\n`).join("");
    bench.write(`${padding}def solve(attempt):\n    return min(2 ** attempt, 30)  # ${Math.random()}`);
    await bench.until(() => bench.state() === "idle");
  },

  check: () => bench.time(() => bench.find("check").click(), () => bench.state() === "pass"),

  async checkCode(code, state) {
    bench.write(`${code}# ${Math.random()}`);
    await bench.until(() => bench.state() === "idle");
    return bench.time(() => bench.find("check").click(), () => bench.state() === state);
  },

  /** Milliseconds from the start of the navigation, for a student who types at once. */
  async firstVerdict() {
    await bench.until(() => bench.editor() && bench.find("check"));
    await bench.writeSolution();
    await bench.check();
    return performance.now();
  },

  async stopThenCheck(runMs) {
    bench.write("def solve(attempt):\n    while True:\n        pass");
    await bench.until(() => bench.state() === "idle");
    bench.find("check").click();
    await bench.pause(runMs);
    const start = performance.now();
    bench.find("stop").click();
    await bench.until(() => bench.state() !== "running");
    await bench.writeSolution();
    await bench.check();
    return performance.now() - start;
  },

  /** Returns the function that ends the watch and gives the longest gap between frames. */
  watchFrames() {
    let [longest, last, watching] = [0, performance.now(), true];
    requestAnimationFrame(function frame() {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (watching) requestAnimationFrame(frame);
    });
    return () => {
      watching = false;
      return longest;
    };
  },
};
