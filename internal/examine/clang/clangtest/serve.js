// Offers web/worker/machine.js to Go's tests: a line of JSON in, a line out.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import * as clang from "@yowasp/clang";
import { parseTar } from "nanotar";
import { Machine } from "../../../../web/worker/machine.js";

const readBuilt = (path) => readFile(new URL(`../../../../web/${path}`, import.meta.url));
// The tests' processes share their precompiled headers, in a folder that make empties with a new Clang.
const kept = new URL("../../../../bin/clang/", import.meta.url);
const shelf = {
  get: (name) => readFile(new URL(name, kept)).catch(() => undefined),
  async put(name, content) {
    await mkdir(kept, { recursive: true });
    await writeFile(new URL(`${process.pid}`, kept), content);
    await rename(new URL(`${process.pid}`, kept), new URL(name, kept));
  },
};
const machine = new Machine(clang, await readBuilt("examiner/monitor.o"), async () => parseTar(new Uint8Array(gunzipSync(await readBuilt("cpp/library.tar.gz")))), shelf);
const decode = (text) => Buffer.from(text ?? "", "base64");
const encode = (bytes) => bytes && Buffer.from(bytes).toString("base64");

async function answer({ Args, Files, Output, WithCPP, Wasm, Request, Precompiled }) {
  if (Wasm) return await machine.load(decode(Wasm)) ?? {};
  if (Request) return { Result: encode(machine.run(decode(Request))) };
  const files = Object.fromEntries(Object.entries(Files).map(([name, content]) => [name, decode(content)]));
  if (Precompiled) return { OK: await machine.precompile(Precompiled, Args, files) };
  const { printed, result } = await machine.llvm(Args, files, Output, WithCPP);
  return { Printed: printed, Result: encode(result) };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await answer(JSON.parse(line)).catch((error) => ({ Error: String(error) }))));
}
