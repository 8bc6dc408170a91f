// Starts Clang and the examiner, off the page's thread, and passes on the
// page's requests. internal/page/job has the form of requests and replies.
import { DownloadError, gather, shelfIn, unzip } from "./folders.js";
import { Machine } from "./machine.js";

/** @param {object} reply */
const post = (reply) => postMessage(JSON.stringify(reply));

/**
 * Returns a function that names the kind of an error.
 * @param {string} notDownloaded
 * @param {string} otherwise
 */
const namer = (notDownloaded, otherwise) => (/** @type {unknown} */ error) => {
  if (!(error instanceof DownloadError)) return otherwise;
  return error.cause instanceof downloads.Gone ? "compiler.outdated" : notDownloaded;
};

const kindAtStart = namer("compiler.not-downloaded", "compiler.no-worker");
const kindOf = namer("compiler.cpp-not-downloaded", "compiler.gave-up");

/**
 * @param {Folder[]} folders
 * @param {string} stage what to call their download
 */
function fetchFolders(folders, stage) {
  let last = 0;
  return gather(folders, (Done, Total) => {
    if (Date.now() - last < 100) return;
    last = Date.now();
    post({ Progress: { Stage: { Kind: stage, Args: [(Total / 1e6).toFixed(0)] }, Done, Total } });
  });
}

/** @type {Promise<string>} */
let request;
/** @type {(text: string) => void} */
let deliver;
function expectRequest() {
  request = new Promise((resolve) => deliver = resolve);
}
expectRequest();

/** @type {Upload[]} */
let uploads = [];

/**
 * @param {Blob} file
 * @param {number} start
 * @param {number} length
 */
function readSlice(file, start, length) {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + length)));
  } catch {
    return undefined; // It has been moved or changed since it was chosen.
  }
}

/**
 * Serves the files by URL, as Clang fetches its parts. The page keeps each
 * compiled module, so that another worker need not compile it again.
 * @param {Map<string, Response>} files
 * @param {Modules} modules
 */
function serve(files, modules) {
  self.fetch = async (url) => {
    const response = modules[`${url}`] ? new Response("") : unzip(files.get(`${url}.gz`));
    response.headers.set("Content-Location", `${url}`); // Clang passes on a copy.
    return response;
  };
  const compile = WebAssembly.compileStreaming;
  WebAssembly.compileStreaming = async (response) => {
    const url = (await response).headers.get("Content-Location") ?? "";
    if (modules[url]) return modules[url];
    const module = await compile(response);
    try {
      postMessage({ [url]: module });
    } catch {
      // A browser that cannot hand it over compiles it again.
    }
    return module;
  };
}

/**
 * @param {Compiler} compiler
 * @param {Modules} modules
 */
async function start({ clang, examiner, cpp }, modules) {
  const files = await fetchFolders([clang, examiner], "stage.downloading.compiler");
  post({ Progress: { Stage: { Kind: "stage.starting" } } });
  /** @param {string} path */
  const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;
  serve(files, modules);
  const tools = await import(urlOf(`${clang.name}/bundle.js`));
  await tools.runLLVM(undefined, {}, { fetchProgress() {} }); // With no arguments, it only loads.

  /** @type {typeof import("nanotar")} */
  const { parseTar } = await import(urlOf(`${examiner.name}/nanotar.js`));
  const monitor = new Uint8Array(await new Response(files.get(urlOf(`${examiner.name}/monitor.o`))?.body).arrayBuffer());
  const storeCPP = () => fetchFolders([cpp], "stage.downloading.cpp");
  const machine = new Machine(tools, monitor, async () => {
    const [library] = (await storeCPP()).values();
    post({ Progress: { Stage: { Kind: "stage.compiling" } } });
    return parseTar(await unzip(library).arrayBuffer());
  }, shelfIn(cpp));
  const nextRequest = () => request.finally(expectRequest);
  Object.assign(self, { examinerHost: { machine, kindOf, storeCPP, readSlice, uploads: () => uploads, nextRequest } });
  await import(urlOf(`${examiner.name}/wasm_exec.js`));
  const go = new Go();
  const module = await WebAssembly.compileStreaming(fetch(urlOf(`${examiner.name}/examiner.wasm`)));
  const instance = await WebAssembly.instantiate(module, go.importObject);
  files.clear();
  await go.run(instance);
  throw new Error("the examiner has stopped");
}

addEventListener("message", ({ data }) => {
  if (typeof data === "string") deliver(data);
  else if (Array.isArray(data)) uploads = data;
  else start(data.compiler, data.modules).catch((error) => post({ Error: { Kind: kindAtStart(error) } }));
});
