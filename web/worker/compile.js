// Compiles a student's C source as leniently as gcc -std=c99 does.
import { hookNames } from "./run.js";

/** @typedef {{ module: WebAssembly.Module, voidMain: boolean }} Program */
/** @typedef {"pattern" | "zero"} Garbage what a variable holds before it is set */

const flags = [
  "-std=c99",
  "-Wall",
  "-Wno-unused-variable", // The exercise's own hint has one.
  // Clang refuses these, and gcc 12 warns.
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types",
    "incompatible-function-pointer-types", "return-mismatch"].map((name) => `-Wno-error=${name}`),
  // Clang lets a no-break space pass, and gcc does not.
  "-Werror=unicode-whitespace",
  // These call the hooks in run.js. The driver rejects them for this target.
  ...["-fsanitize=array-bounds,null,integer-divide-by-zero", "-fsanitize-coverage-type=3",
    "-fsanitize-coverage-trace-pc", "-fsanitize-coverage-no-prune"].flatMap((flag) => ["-Xclang", flag]),
  "-Wl,--allow-undefined-file=hooks",
  `-Wl,--stack-first,-z,stack-size=${8 << 20},--max-memory=${256 << 20}`,
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-lwasi-emulated-process-clocks",
];

// C99 has gets, but this C library does not.
const gets = `
int getchar(void);
char *gets(char *s) {
  int c, n = 0;
  while ((c = getchar()) != -1 && c != '\\n') s[n++] = c;
  s[n] = 0;
  return c == -1 && n == 0 ? 0 : s;
}`;

/**
 * @param {typeof import("@yowasp/clang")} clang
 * @param {string} source
 * @param {string} prelude
 * @param {Garbage} garbage
 */
async function runClang(clang, source, prelude, garbage) {
  const decoder = new TextDecoder();
  let messages = "";
  /** @param {Uint8Array | null} bytes */
  const collect = (bytes) => {
    if (bytes) messages += decoder.decode(bytes, { stream: true });
  };
  try {
    const files = await clang.commands.clang(
      ["-include", "prelude.h", "main.c", "-o", "main.wasm", `-ftrivial-auto-var-init=${garbage}`, ...flags],
      { "main.c": source, "prelude.h": prelude, hooks: hookNames.join("\n") },
      { stdout: collect, stderr: collect, decodeASCII: false },
    );
    return { messages, binary: /** @type {Uint8Array<ArrayBuffer>} */ (files?.["main.wasm"]) };
  } catch (error) {
    // Anything but an exit is a crash, as on very deep nesting.
    return { messages: error instanceof clang.Exit ? messages : `${messages}\nerror: the compiler gave up on this program\n` };
  }
}

/**
 * Returns what must stand above the source, to get past what gcc accepts and
 * Clang has no flag for: a void function that is called before it is declared.
 * @param {string} source
 * @param {string} messages
 */
function preludeFor(source, messages) {
  const clashes = /error: conflicting types for '(\w+)'\n(?: .*\n)*.*note: previous implicit declaration/g;
  const basicTypes = /^(?:\s*(?:(?:unsigned|signed|long|short|char|int|float|double)\s+)+\w+\s*,?)+$/;
  let prelude = "";
  for (const [, name] of messages.matchAll(clashes)) {
    const parameters = source.match(new RegExp(`\\bvoid\\s+${name}\\s*\\(([^)]*)`))?.[1];
    // Other parameters may need the student's own macros or types.
    if (parameters !== undefined) prelude += `void ${name}(${basicTypes.test(parameters) ? parameters : ""});\n`;
  }
  return messages.includes("undefined symbol: gets") ? prelude + gets : prelude;
}

/**
 * @param {typeof import("@yowasp/clang")} clang
 * @param {string} source
 * @param {Garbage} garbage
 * @returns {Promise<{ messages: string, program?: Program }>}
 */
export async function compile(clang, source, garbage) {
  let prelude = "#pragma clang diagnostic ignored \"-Wdeprecated-non-prototype\"\n";
  let voidMain = false;
  let build = await runClang(clang, source, prelude, garbage);
  // The linker is only reached once the compiler is content, so two repairs may be needed.
  for (let repairs = 0; !build.binary && repairs < 2; repairs++) {
    const more = preludeFor(source, build.messages);
    const mendMain = build.messages.includes("'main' must return 'int'") && /\bvoid\s+main\b/.test(source);
    if (!more && !mendMain) break;
    if (mendMain) source = source.replace(/\bvoid(?=\s+main\b)/g, "int ");
    voidMain ||= mendMain;
    prelude += more;
    build = await runClang(clang, source, prelude, garbage);
  }
  if (!build.binary) return { messages: build.messages };
  const module = await WebAssembly.compile(build.binary);
  // Any code of the student's calls a hook, and without main none is linked.
  if (!WebAssembly.Module.imports(module).some(({ name }) => hookNames.includes(name))) {
    return { messages: `${build.messages}error: there is no function int main(void), or int main(int argc, char **argv)\n` };
  }
  return { messages: build.messages, program: { module, voidMain } };
}
