// Compiles and runs C for internal/browser, off the page's thread. Each request
// gets one reply, which is { error } if it failed.
import { compile } from "./compile.js";
import { run } from "./run.js";
import { DownloadError, loadToolchain } from "./toolchain.js";

/**
 * @typedef {{ type: "load", clang: Folder, cache: string }
 *   | { type: "compile", source: string, garbage: import("./compile.js").Garbage }
 *   | { type: "run", input: string, milliseconds: number, maxOutput: number }} WorkerRequest
 */

/** @type {import("./toolchain.js").Toolchain} */
let toolchain;
/** @type {import("./compile.js").Program | undefined} */
let program;

/** @param {WorkerRequest} request */
async function answer(request) {
  switch (request.type) {
    case "load":
      toolchain = await loadToolchain(request.clang, request.cache, (progress) => postMessage({ progress }));
      return {};
    case "compile": {
      const build = await compile(toolchain.clang, request.source, request.garbage);
      program = build.program;
      return { ok: program !== undefined, messages: build.messages };
    }
    case "run":
      if (!program) throw new Error("there is no program to run");
      return run(toolchain.wasi, program, request);
  }
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage(await answer(data));
  } catch (error) {
    postMessage({ error: error instanceof DownloadError ? ["compiler.not-downloaded"] : ["error.unexpected", String(error)] });
  }
});
