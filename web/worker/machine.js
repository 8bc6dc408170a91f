// Runs Clang's tools, and the programs that they build. It is Go's clang.Machine,
// which decides everything: this is only what Go cannot reach.
import { Streams } from "./streams.js";

/** @typedef {import("@yowasp/clang").Tree} Tree */

/**
 * @typedef {object} Shelf keeps what was made on this device
 * @property {(name: string) => Promise<Uint8Array | undefined>} get
 * @property {(name: string, content: Uint8Array) => Promise<unknown>} put
 */

/** Go's monitor.Memory, in pages. */
const memoryPages = 4096;

// Each run ends in a trap, and its stack trace would cost more than the run.
Object.assign(Error, { stackTraceLimit: 0 });

/** Every call of the system fails with EBADF: there are no files, and no network. */
const noSystem = new Proxy({}, { get: () => () => 8 });

/**
 * Reports whether a tool has run out of memory, or of stack as on very deep nesting. Firefox has its own name for that.
 * @param {unknown} error
 */
const isExhausted = (error) => error instanceof WebAssembly.RuntimeError || error instanceof RangeError ||
  /** @type {Error} */ (error).name === "InternalError";

/** @param {{ name: string, data?: Uint8Array }[]} files */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const { name, data = new Uint8Array() } of files) {
    const path = name.split("/");
    const folder = path.slice(0, -1).reduce((tree, part) => /** @type {Tree} */ (tree[part] ??= {}), root);
    folder[path[path.length - 1]] = data;
  }
  return root;
}

export class Machine {
  /** @type {Tree | undefined} */
  #cpp;
  /** @type {(request: Uint8Array) => Record<string, (flag?: boolean) => number>} */
  #start = () => ({});
  #rewind = () => {};
  /** @type {Record<string, Uint8Array>} precompiled headers */
  #kept = {};
  #memory = new WebAssembly.Memory({ initial: 0 });

  /**
   * @param {typeof import("@yowasp/clang")} clang
   * @param {Uint8Array} monitor
   * @param {() => Promise<import("nanotar").ParsedTarFileItem[]>} fetchCPP
   * @param {Shelf} shelf
   */
  constructor(clang, monitor, fetchCPP, shelf) {
    this.shelf = shelf;
    this.clang = clang;
    this.monitor = monitor;
    this.fetchCPP = fetchCPP;
  }

  async loadCPP() {
    return this.#cpp ??= treeOf((await this.fetchCPP()).filter(({ type }) => type === "file"));
  }

  /**
   * @param {string[]} args
   * @param {Record<string, Uint8Array>} files
   * @param {string} output
   * @param {boolean} withCPP
   * @returns {Promise<{ printed: string, result?: Uint8Array }>}
   */
  async llvm(args, files, output, withCPP) {
    const tree = treeOf(Object.entries({ ...files, "monitor.o": this.monitor }).map(([name, data]) => ({ name, data })));
    if (withCPP) tree.cpp = await this.loadCPP();
    if (withCPP) tree.kept = this.#kept;
    const streams = new Streams();
    const printed = () => new TextDecoder().decode(streams.stderr.bytes());
    try {
      const made = await streams.capture(() => this.clang.runLLVM(args, tree, { decodeASCII: false, fetchProgress() {} }));
      return { printed: printed(), result: output === "-" ? streams.stdout.bytes() : /** @type {Uint8Array} */ (made?.[output]) };
    } catch (error) {
      if (error instanceof this.clang.Exit) return { printed: printed() };
      if (isExhausted(error)) return { printed: "" };
      throw error;
    }
  }

  /**
   * @param {string} name
   * @param {string[]} args
   * @param {Record<string, Uint8Array>} files
   */
  async precompile(name, args, files) {
    const known = this.#kept[name] ?? await this.shelf.get(name);
    const header = known ?? (await this.llvm(args, files, "-", true)).result?.slice();
    if (!header) return false;
    if (!known) await this.shelf.put(name, header);
    this.#kept[name] = header;
    return true;
  }

  /** @param {Uint8Array<ArrayBuffer>} wasm */
  async load(wasm) {
    // In an older memory, what one student's program had left could change the next one's verdict.
    this.#memory = new WebAssembly.Memory({ initial: memoryPages, maximum: memoryPages });
    const { instance } = await WebAssembly.instantiate(wasm, { env: { memory: this.#memory }, wasi_snapshot_preview1: noSystem });
    const monitor = /** @type {Record<string, (flag?: boolean) => number>} */ (instance.exports);
    const stack = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer);
    const [top, bytes] = [stack.value, new Uint8Array(this.#memory.buffer)];
    const globals = bytes.slice(top, monitor.end_of_globals());
    // To put the globals back is far quicker than a new instance.
    this.#rewind = () => void (stack.value = top);
    this.#start = (request) => {
      this.#rewind();
      bytes.set(globals, top);
      bytes.set(request, monitor.request_address());
      return monitor;
    };
  }

  /** @param {Uint8Array} request */
  run(request) {
    const monitor = this.#start(request);
    let overflowed = false;
    try {
      monitor.run();
    } catch (error) { // Every run ends in a trap.
      overflowed = /call stack|recursion/i.test(/** @type {Error} */ (error).message);
    }
    try {
      this.#rewind();
      const [start, size] = new Uint32Array(this.#memory.buffer, monitor.answer(overflowed), 2);
      return new Uint8Array(this.#memory.buffer, start, size);
    } catch { // The program has made the library overwrite the monitor.
      return new Uint8Array();
    }
  }
}
