// Takes what Clang prints straight from its memory. It prints its IR a few bytes at a time,
// and the package's own way of passing each write on takes longer than the compiling.

/** Keeps the start of what is written to it. */
class Stream {
  #room = new Uint8Array(1 << 16);
  #size = 0;

  /** @param {number} limit in bytes */
  constructor(limit) {
    this.limit = limit;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.#size >= this.limit) return;
    if (this.#size + bytes.length > this.#room.length) {
      const old = this.#room;
      this.#room = new Uint8Array(2 * (this.#size + bytes.length));
      this.#room.set(old);
    }
    this.#room.set(bytes, this.#size);
    this.#size += bytes.length;
  }

  bytes = () => this.#room.subarray(0, this.#size);
}

/** @typedef {(file: number, pieces: number, count: number, written: number) => number} Write WASI's fd_write */

export class Streams {
  stdout = new Stream(128e6);
  stderr = new Stream(1e6);

  /**
   * Runs a tool of the package. That offers no say in the tool's imports, so they are changed as it is instantiated.
   * @template T
   * @param {() => Promise<T> | T} runTool
   */
  async capture(runTool) {
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      instantiate: async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports | undefined} */ imports) => {
        const system = imports?.wasi_snapshot_preview1;
        if (!system) return instantiate(module, imports);
        const memory = () => /** @type {WebAssembly.Memory} */ (tool.exports.memory);
        const fd_write = this.#before(/** @type {Write} */ (system.fd_write), memory);
        const tool = await instantiate(module, { ...imports, wasi_snapshot_preview1: { ...system, fd_write } });
        return tool;
      },
    });
    try {
      return await runTool();
    } finally {
      Object.assign(WebAssembly, { instantiate });
    }
  }

  /**
   * @param {Write} writeToFile
   * @param {() => WebAssembly.Memory} memory
   * @returns {Write}
   */
  #before(writeToFile, memory) {
    const streams = [undefined, this.stdout, this.stderr];
    let words = new Uint32Array();
    return (file, pieces, count, written) => {
      const stream = streams[file];
      if (!stream) return writeToFile(file, pieces, count, written);
      if (words.length === 0) words = new Uint32Array(memory().buffer); // Growing the memory empties its views.
      words[written >>> 2] = 0;
      for (let at = pieces >>> 2; count > 0; count--, at += 2) {
        stream.write(new Uint8Array(words.buffer, words[at], words[at + 1]));
        words[written >>> 2] += words[at + 1];
      }
      return 0;
    };
  }
}
