// One Python. After each job its memory is rolled back, so no run can affect the next.
import { limitMemory, realNow, setClockAhead, watchFiles } from "./guards";
import { capture, type Image, readSnapshot, restore, writeSnapshot } from "./image";
import { haltReply, type Job, type Outcome, type Progress } from "./protocol";
import { type Emscripten, emptyModule, type Runtime, startPyodide } from "./pyodide";

export const HOST_DEVICE = 100; // harness/host.py
const LIBRARY_PATH = "/lib/python-rest.zip"; // harness/library.py
const SIGINT = 2;
// Wasm memory never shrinks, so a Python that grew past this is replaced.
const ROOMY = 64 * 2 ** 20;

/** Thrown through Python's frames to end a run where it stands. */
class Unwind {
  constructor(readonly reply: string | undefined) {}
}

export class Interpreter {
  private hasLibrary = false;
  private spent = false;
  private outOfMemory = false;
  private clockAhead = 0;
  private deadline = Infinity;
  private at = -1;
  private onMessage: (kind: string, text: string) => void = () => {};

  /** Starts from nothing, and snapshots the result before any learner's code has run. */
  static async cold(runtime: Runtime): Promise<{ interpreter: Interpreter; snapshot: Blob }> {
    const { pyodide, module } = await startPyodide(runtime);
    const listen = openHostDevice(module);
    pyodide.runPython("import harness; harness.prepare()");
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    const image = capture(module);
    return { interpreter: new Interpreter(module, image, listen), snapshot: writeSnapshot(image) };
  }

  static async warm(runtime: Runtime, snapshot: Blob): Promise<Interpreter> {
    const [image, module] = await Promise.all([readSnapshot(snapshot), emptyModule(runtime)]);
    restore(module, image);
    return new Interpreter(module, image, openHostDevice(module));
  }

  private constructor(
    private readonly module: Emscripten,
    private readonly baseline: Image,
    listen: Listen,
  ) {
    listen((kind, text) => this.onMessage(kind, text));
    // Python polls this for signals. A getter gives a time limit with no SharedArrayBuffer.
    module.Py_EmscriptenSignalBuffer = Object.defineProperty({}, 0, { get: () => this.signal(), set: () => {} });
    limitMemory(module, () => {
      this.outOfMemory = true;
    });
    watchFiles(module, () => {
      this.spent = true;
    });
  }

  addLibrary(archive: Uint8Array): void {
    const { spent } = this;
    this.module.FS.writeFile(LIBRARY_PATH, archive, { canOwn: true });
    this.spent = spent;
    this.hasLibrary = true;
  }

  /** Runs a job. A notebook cell keeps its effects unless it is cut short. */
  run(job: Job, report: (progress: Progress) => void): Outcome {
    const { module, clockAhead } = this;
    const before = job.cell ? capture(module) : this.baseline;
    const stack = module.stackSave();
    const files = [...module.FS.streams];
    this.listen(job, report);
    let reply: string | undefined;
    let finished = false;
    try {
      reply = this.callHarness(job.text);
      finished = true;
    } catch (error) {
      reply = error instanceof Unwind ? error.reply : this.crashReply(error);
    }
    this.deadline = Infinity;
    if (!(job.cell && finished)) {
      module.stackRestore(stack);
      restore(module, before);
      this.clockAhead = clockAhead;
      setClockAhead(clockAhead);
    }
    this.spent ||= module.HEAPU8.length > ROOMY;
    this.spent ||= module.FS.streams.some((file: unknown, fd: number) => (file ?? null) !== (files[fd] ?? null));
    return { reply, spent: this.spent && !job.cell };
  }

  private listen(job: Job, report: (progress: Progress) => void): void {
    const imported = new Set<string>();
    const startClock = () => {
      this.deadline = realNow() + job.seconds * 1000;
      report("started");
    };
    this.at = -1;
    this.outOfMemory = false;
    this.onMessage = (kind, text) => {
      if (kind === "at") {
        this.at = Number(text);
        report(this.at);
      } else if (kind === "sleep") {
        this.clockAhead += Number(text) * 1000;
        setClockAhead(this.clockAhead);
      } else if (kind === "import") {
        if (!this.hasLibrary) throw new Unwind(undefined);
        // Compiling the library on a slow phone is not the learner's loop.
        if (!imported.has(text)) startClock();
        imported.add(text);
      } else if (kind === "spent") {
        this.spent = true;
      } else if (kind === "halt") {
        throw new Unwind(text);
      }
    };
    startClock();
  }

  private signal(): number {
    if (realNow() < this.deadline) return 0;
    this.deadline = Infinity;
    return SIGINT;
  }

  private callHarness(job: string): string {
    const { module } = this;
    const harness = module._PyImport_ImportModule(module.stringToNewUTF8("harness"));
    const handle = module._PyObject_GetAttrString(harness, module.stringToNewUTF8("handle"));
    const bytes = module.stringToNewUTF8(job);
    const argument = module._PyUnicode_FromString(bytes);
    module._free(bytes);
    const result = module._PyObject_CallOneArg(handle, argument);
    if (!result) throw new Error("the harness failed");
    const reply = module.UTF8ToString(module._PyUnicode_AsUTF8(result));
    module._Py_DecRef(argument);
    module._Py_DecRef(result);
    return reply;
  }

  private crashReply(error: unknown): string {
    this.spent = true;
    if (this.outOfMemory) return haltReply("memory", this.at);
    const overflowed = /call stack|recursion/i.test(String(error));
    return haltReply(overflowed ? "recursion" : "crash", this.at);
  }
}

type Listen = (listener: (kind: string, text: string) => void) => void;

function openHostDevice({ FS }: Emscripten): Listen {
  const decoder = new TextDecoder();
  let listener = (_kind: string, _text: string) => {};
  const device = FS.makedev(90, 0);
  FS.registerDevice(device, {
    write(_stream: unknown, memory: Int8Array, start: number, length: number): number {
      const message = decoder.decode(memory.subarray(start, start + length));
      const space = message.indexOf(" ");
      listener(message.slice(0, space), message.slice(space + 1));
      return length;
    },
  });
  FS.mkdev("/dev/host", device);
  FS.dupStream(FS.open("/dev/host", "w"), HOST_DEVICE);
  return (next) => {
    listener = next;
  };
}
