// The lab's other actions, each giving its time in milliseconds.
Object.assign(bench, {
  started: () => bench.until(() => document.querySelector("main") && !document.querySelector("[data-prerendered]")),

  async ready() {
    await bench.started();
    await retryLab.python.prepared;
    return performance.now();
  },

  /** Times an action that changes the text inside a test id. */
  change(id, action) {
    const before = bench.find(id).textContent;
    return bench.time(action, () => bench.find(id).textContent !== before);
  },

  follow(page) {
    const heading = () => document.querySelector("h1").textContent;
    const before = heading();
    const link = document.querySelector(`a[href^="${page}.html"], a[href^="#/${page}"]`);
    return bench.time(() => link.click(), () => heading() !== before);
  },

  async toStep(id) {
    const shown = () => bench.find("practical-step").dataset.step === id;
    return shown() ? 0 : bench.time(() => bench.find(`step-${id}`).click(), shown);
  },

  async speak(tag) {
    const shown = () => bench.find(`language-${tag}`).hasAttribute("aria-current");
    const took = shown() ? 0 : await bench.time(() => bench.find(`language-${tag}`).click(), shown);
    await new Promise(requestAnimationFrame);
    return took;
  },

  async runAll() {
    const took = await bench.change("session", () => bench.find("run-all").click());
    const rest = await bench.change("session", () => {});
    if (!bench.find("session").textContent.includes("✓")) throw new Error("a cell failed");
    return took + rest;
  },

  async run(code) {
    const last = `end ${Math.random()}`;
    bench.write(`${code}\nprint("${last}")`);
    await bench.pause(100);
    return bench.time(() => bench.find("run").click(), () => bench.find("output").textContent.includes(last));
  },

  async openSteps(wrongCode) {
    bench.write(`${wrongCode}  # ${Math.random()}`);
    await bench.until(() => bench.state() === "idle");
    await bench.time(() => bench.find("check").click(), () => bench.state() === "fail");
    return bench.time(() => bench.find("step").click(), () => bench.find("stepper"));
  },

  /** Until the transaction that stores the edit has completed. */
  async save(lines) {
    await bench.pause(400);
    const { put } = IDBObjectStore.prototype;
    const saved = new Promise((resolve) => {
      IDBObjectStore.prototype.put = function (...record) {
        this.transaction.addEventListener("complete", resolve);
        IDBObjectStore.prototype.put = put;
        return put.apply(this, record);
      };
    });
    const start = performance.now();
    await Promise.all([bench.writeSolution(lines), saved]);
    return performance.now() - start;
  },

  /** Until the file is handed to the browser, which is spared saving it. */
  async download(id) {
    const start = performance.now();
    await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = resolve;
      bench.find(id).click();
    });
    delete HTMLAnchorElement.prototype.click;
    return performance.now() - start;
  },

  slide(id) {
    const rows = () => [...document.querySelectorAll("[data-testid=result-row]")];
    const results = () => JSON.stringify(rows().map((row) => row.dataset));
    const [slider, before] = [document.getElementById(id), results()];
    const move = () => {
      slider.valueAsNumber += 1;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return bench.time(move, () => results() !== before);
  },
});
