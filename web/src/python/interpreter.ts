// One Python. Each job starts from an image of its memory, so no run can affect the next.
import { openHostDevice } from "./device";
import { type Clock, limitMemory, setClockAhead, stillClock, watchFiles } from "./guards";
import { capture, type Image, readSnapshot, restore, writeSnapshot } from "./image";
import { Meter } from "./meter";
import { haltReply, type Job, type Outcome, type Progress } from "./protocol";
import { callPython, type Emscripten, type Options, type Runtime, startPyodide } from "./pyodide";

const LIBRARY_PATH = "/lib/python-rest.zip"; // harness/library.py
const SIGINT = 2;
// Wasm memory never shrinks, so a Python that grew past this is replaced.
const ROOMY = 64 * 2 ** 20;
// One for the learner's program, and one for the known mistakes that it is compared with.
const KEPT_PRELOADS = 2;

/** With a library, the wasm is all of Python. Without, what a first verdict does not need is missing. */
export interface Edition extends Runtime {
  library?: Blob;
}

/** Thrown through Python's frames to end a run where it stands. */
class Unwind {
  constructor(readonly reply: string | undefined) {}
}

/** What is known of the job in progress. */
class Turn {
  clock: Clock | undefined;
  meter = new Meter();
  limit = Infinity;
  at = -1;
  outOfMemory = false;
  readonly imported = new Set<string>();

  constructor(
    readonly seconds = Infinity,
    readonly report: (progress: Progress) => void = () => {},
  ) {}
}

export class Interpreter {
  private baseline!: Image;
  /** The baseline after each preload. The latest used is last. */
  private readonly preloads = new Map<string, Image>();
  /** The image that memory now equals, if any. */
  private resident: Image | undefined;
  /** The image from before the last cell, for the next to write over. */
  private spare: Image | undefined;
  private holdsCells = false;
  private spent = false;
  private clockAhead = 0;
  private turn = new Turn();

  /** Starts from nothing, and snapshots the result before any learner's code has run. */
  static async cold(edition: Edition, options?: Options): Promise<{ interpreter: Interpreter; snapshot: Blob }> {
    const interpreter = await Interpreter.create(edition, options);
    const { module } = interpreter;
    callPython(module, "harness", "prepare", "");
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    interpreter.baseline = interpreter.resident = capture(module);
    return { interpreter, snapshot: writeSnapshot(interpreter.baseline) };
  }

  static async warm(edition: Edition, snapshot: Blob, options?: Options): Promise<Interpreter> {
    const [image, interpreter] = await Promise.all([
      readSnapshot(snapshot),
      Interpreter.create(edition, { ...options, empty: true }),
    ]);
    interpreter.baseline = image;
    interpreter.become(image);
    return interpreter;
  }

  private static async create(edition: Edition, options?: Options): Promise<Interpreter> {
    const [module, library] = await Promise.all([startPyodide(edition, options), edition.library?.arrayBuffer()]);
    if (library) module.FS.writeFile(LIBRARY_PATH, new Uint8Array(library), { canOwn: true });
    return new Interpreter(module, Boolean(library));
  }

  private constructor(
    private readonly module: Emscripten,
    private readonly whole: boolean,
  ) {
    openHostDevice(module, (kind, text) => this.hear(kind, text));
    // Python polls this for signals. A getter gives a limit with no SharedArrayBuffer.
    module.Py_EmscriptenSignalBuffer = Object.defineProperty({}, 0, { get: () => this.poll(), set: () => {} });
    limitMemory(module, {
      memory: () => {
        this.turn.outOfMemory = true;
      },
      file: () => {
        throw new Unwind(haltReply("memory", this.turn.at));
      },
    });
    watchFiles(module, () => this.leaveMemory());
  }

  /** The whole of Python, in this one's state. Both have the same addresses, and this has changed no file. */
  async complete(edition: Edition): Promise<Interpreter> {
    const next = await Interpreter.create(edition, { empty: true });
    next.baseline = this.baseline;
    next.holdsCells = this.holdsCells;
    next.clockAhead = this.clockAhead;
    next.become(this.holdsCells ? capture(this.module) : this.baseline);
    return next;
  }

  /** Runs a job. A notebook cell keeps its effects unless it is cut short. */
  run(job: Job, report: (progress: Progress) => void): Outcome {
    const { module, clockAhead } = this;
    if (job.cell && !this.holdsCells) this.become(this.baseline);
    const beforeCell = job.cell ? capture(module, this.spare) : undefined;
    this.spare = module.HEAPU8.length > ROOMY ? undefined : beforeCell;
    const stack = module.stackSave();
    const files = [...module.FS.streams];
    const changedStreams = () =>
      module.FS.streams.some((file: unknown, fd: number) => (file ?? null) !== (files[fd] ?? null));
    this.turn = new Turn(job.seconds, report);
    report("started");
    let reply: string | undefined;
    let kept = false;
    try {
      if (!job.cell) this.preload(job.preload);
      reply = this.call("handle", job.text);
      if (changedStreams()) this.leaveMemory();
      kept = job.cell;
    } catch (error) {
      reply = this.replyTo(error);
      module.stackRestore(stack);
    }
    this.holdsCells = kept || (job.cell && this.holdsCells);
    if (!kept) {
      if (beforeCell) this.become(beforeCell);
      this.clockAhead = clockAhead;
      setClockAhead(clockAhead);
    }
    this.spent ||= module.HEAPU8.length > ROOMY || changedStreams();
    return { reply, spent: this.spent && !job.cell };
  }

  /** Brings memory to the state after this preload, which takes a second the first time and then no time. */
  private preload(text: string): void {
    const known = this.preloads.get(text);
    this.become(known ?? this.baseline);
    if (!text.trim()) return;
    const image = known ?? (this.call("preload", text) ? capture(this.module) : undefined);
    if (!image) {
      this.become(this.baseline);
      return;
    }
    this.preloads.delete(text);
    this.preloads.set(text, image);
    for (const stale of [...this.preloads.keys()].slice(0, -KEPT_PRELOADS)) this.preloads.delete(stale);
  }

  private become(image: Image): void {
    if (this.resident !== image) restore(this.module, image);
    this.resident = image;
  }

  private call(name: string, text: string): string {
    this.resident = undefined;
    return callPython(this.module, "harness", name, text);
  }

  private hear(kind: string, text: string): void {
    const { turn } = this;
    if (kind === "at") {
      turn.at = Number(text);
      turn.report(turn.at);
    } else if (kind === "start") {
      turn.limit = turn.seconds;
      this.restartMeter();
    } else if (kind === "sleep") {
      this.clockAhead += Number(text) * 1000;
      setClockAhead(this.clockAhead, turn.clock);
    } else if (kind === "still") {
      turn.clock = stillClock();
      setClockAhead(this.clockAhead, turn.clock);
    } else if (kind === "import") {
      this.needWhole();
      // Compiling the library is not the learner's loop.
      if (!turn.imported.has(text)) this.restartMeter();
      turn.imported.add(text);
    } else if (kind === "spent") {
      this.leaveMemory();
    } else if (kind === "halt") {
      throw new Unwind(text);
    }
  }

  private restartMeter(): void {
    this.turn.meter = new Meter();
    this.turn.report("started");
  }

  private poll(): number {
    const { turn } = this;
    if (!turn.meter.tick()) return 0;
    if (turn.meter.work >= turn.limit) return SIGINT;
    turn.report("working");
    return 0;
  }

  private needWhole(): void {
    if (!this.whole) throw new Unwind(undefined);
  }

  /** The run is about to do what no image can undo, so it must be one that will not have to start again. */
  private leaveMemory(): void {
    this.needWhole();
    this.spent = true;
  }

  private replyTo(error: unknown): string | undefined {
    if (error instanceof Unwind) return error.reply;
    // A function that was left for later is a trap. A true fault will show again in the whole.
    if (error instanceof WebAssembly.RuntimeError && !this.whole) return undefined;
    this.spent = true;
    if (this.turn.outOfMemory) return haltReply("memory", this.turn.at);
    const overflowed = /call stack|recursion/i.test(String(error));
    return haltReply(overflowed ? "recursion" : "crash", this.turn.at);
  }
}
