// Offers web/worker/machine.js to Go's tests. node.go has the form of the messages.
import { readSync, writeFileSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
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
const readLibrary = async () => parseTar(new Uint8Array(gunzipSync(await readBuilt("cpp/library.tar.gz"))));
const machine = new Machine(clang, await readBuilt("examiner/monitor.o"), readLibrary, shelf);

async function answer({ Call, Args, Files, Output, WithCPP }, bytes) {
  if (Call === "run") return { result: machine.run(bytes) };
  if (Call === "load") return await machine.load(bytes) ?? {};
  const files = Object.fromEntries(Object.entries(Files).map(([name, content]) => [name, Buffer.from(content ?? "", "base64")]));
  if (Call === "precompile") return { ok: await machine.precompile(Output, Args, files) };
  const done = await machine.llvm(Args, files, Output, WithCPP);
  return { ...done, ok: Boolean(done.result) };
}

// Node's streams would take longer than the runs, of which there are half a million.
function read(size) {
  const bytes = Buffer.allocUnsafe(size);
  for (let done = 0, count; done < size; done += count) {
    count = readSync(0, bytes, done, size - done);
    if (count === 0) process.exit(); // The tests have ended.
  }
  return bytes;
}

for (;;) {
  const sizes = read(8);
  const [textSize, body] = [sizes.readUInt32LE(0), read(sizes.readUInt32LE(0) + sizes.readUInt32LE(4))];
  const { result = new Uint8Array(), ...reply } = await answer(JSON.parse(body.toString("utf8", 0, textSize)), body.subarray(textSize))
    .catch((error) => ({ error: String(error) }));
  const text = Buffer.from(JSON.stringify(reply));
  sizes.writeUInt32LE(text.length, 0);
  sizes.writeUInt32LE(result.length, 4);
  writeFileSync(1, Buffer.concat([sizes, text, result]));
}
