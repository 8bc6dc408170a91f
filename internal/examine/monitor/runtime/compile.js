// Compiles monitor.c with the page's own Clang, into the file that the argument
// names. In the page that would add seconds to each visit's first check.
import { readFile, writeFile } from "node:fs/promises";
import { runLLVM } from "@yowasp/clang";

// The target and the headers are those of internal/examine/clang, which links the result.
const command = `clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -D_WASI_EMULATED_PROCESS_CLOCKS
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -O2 -fno-builtin-malloc -fno-builtin-calloc -emit-obj -o monitor.o monitor.c`;

const source = await readFile(new URL("monitor.c", import.meta.url));
const files = await runLLVM(command.split(/\s+/), { "monitor.c": source }, { decodeASCII: false, fetchProgress() {} });
await writeFile(process.argv[2], files["monitor.o"]);
