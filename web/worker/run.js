// Runs a compiled program once, in a fresh instance. It gets its input and
// two outputs: no files, no environment and no network.

/** Stops a program. The fields are those of Go's coach.Outcome. */
class Fault extends Error {
  /**
   * @param {"runtime-error" | "time-limit" | "output-limit"} verdict
   * @param {string[]} [crash] the kind of fact, and its arguments
   * @param {number} [line]
   */
  constructor(verdict, crash = [], line = 0) {
    super(verdict);
    this.crash = crash;
    this.verdict = verdict;
    this.line = line;
  }
}

/**
 * Returns the functions that the instrumented program calls.
 * @param {() => ArrayBuffer} memory
 * @param {number} deadline
 */
function makeHooks(memory, deadline) {
  /** @param {number} address */
  const wordAt = (address) => new DataView(memory()).getUint32(address, true);

  // Each sanitizer passes a record that starts with a file, a line and a
  // column. Pointers to descriptions of types follow: a kind, some flags, a name.

  /**
   * @param {number} record
   * @param {string[]} crash
   */
  const stop = (record, ...crash) => {
    throw new Fault("runtime-error", crash, wordAt(record + 4));
  };

  /** @param {number} type */
  const typeName = (type) => {
    const bytes = new Uint8Array(memory(), type + 4);
    return new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)));
  };

  /**
   * A narrow integer is passed as it is, and a wide one by its address.
   * @param {number} type
   * @param {number} value
   */
  const integer = (type, value) => {
    const view = new DataView(memory());
    const info = view.getUint16(type + 2, true);
    const bits = 1 << (info >> 1);
    const raw = bits > 32 ? view.getBigUint64(value, true) : BigInt(value);
    return info & 1 ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw);
  };

  let blocks = 0;
  return {
    __sanitizer_cov_trace_pc() {
      if (++blocks % 1024 === 0 && performance.now() > deadline) throw new Fault("time-limit");
    },
    /** @type {(record: number, index: number) => void} */
    __ubsan_handle_out_of_bounds_abort: (record, index) =>
      stop(record, "crash.index", String(integer(wordAt(record + 16), index)), typeName(wordAt(record + 12))),
    /** @param {number} record */
    __ubsan_handle_divrem_overflow_abort: (record) => stop(record, "crash.division"),
    /** @param {number} record */
    __ubsan_handle_type_mismatch_v1_abort: (record) => stop(record, "crash.null"),
    // As on a judge, system("pause") finds no such command.
    system: () => -1,
  };
}

export const hookNames = Object.keys(makeHooks(() => new ArrayBuffer(0), 0));

/** Collects the start of one of the program's outputs. */
class Output {
  text = "";
  bytes = 0;
  decoder = new TextDecoder();

  /** @param {number} limit */
  constructor(limit) {
    this.limit = limit;
  }

  /**
   * Returns whether all of it fitted.
   * @param {Uint8Array} chunk
   */
  add(chunk) {
    this.text += this.decoder.decode(chunk.subarray(0, Math.max(0, this.limit - this.bytes)), { stream: true });
    this.bytes += chunk.length;
    return this.bytes <= this.limit;
  }
}

/** @param {unknown} error */
function asFault(error) {
  if (error instanceof Fault) return error;
  const message = String(error);
  if (/call stack|recursion/i.test(message)) {
    return new Fault("runtime-error", ["crash.stack"]);
  }
  if (/out of bounds|outside the bounds/i.test(message)) {
    return new Fault("runtime-error", ["crash.memory"]);
  }
  return new Fault("runtime-error", ["crash.abort"]);
}

/**
 * @param {typeof import("@bjorn3/browser_wasi_shim")} shim
 * @param {import("./compile.js").Program} program
 * @param {{ input: string, milliseconds: number, maxOutput: number }} request
 */
export async function run(shim, program, { input, milliseconds, maxOutput }) {
  const stdout = new Output(maxOutput);
  const stderr = new Output(maxOutput);
  const wasi = new shim.WASI(["main"], [], [
    new shim.OpenFile(new shim.File(new TextEncoder().encode(input), { readonly: true })),
    new shim.ConsoleStdout((chunk) => {
      if (!stdout.add(chunk)) throw new Fault("output-limit");
    }),
    new shim.ConsoleStdout((chunk) => stderr.add(chunk)),
  ], { debug: false });
  const instance = await WebAssembly.instantiate(program.module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: makeHooks(() => wasi.inst.exports.memory.buffer, performance.now() + milliseconds),
  });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start: () => void }} */ (instance.exports);
  wasi.inst = { exports };

  /** @type {Fault | undefined} */
  let fault;
  try {
    exports._start();
    if (program.voidMain) fault = new Fault("runtime-error", ["crash.void-main"]);
  } catch (error) {
    if (!(error instanceof shim.WASIProcExit)) fault = asFault(error);
    else if (error.code & 255) fault = new Fault("runtime-error", ["crash.status", String(error.code & 255)]); // as on Unix
  }
  return { output: stdout.text, stderr: stderr.text, fault: fault?.verdict ?? "", crash: fault?.crash ?? [], line: fault?.line ?? 0 };
}
