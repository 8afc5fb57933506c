// Compiles a JSON map of Python sources, from standard input, to MicroPython's bytecode.
// Writes each file as its path, a line break, its length, a line break and its bytes; and then "end".
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

// The compiler would take Node's fetch for a browser's, and fail to load its own WebAssembly.
delete globalThis.fetch;
process.setMaxListeners(0);
const { compile } = createRequire(`${process.cwd()}/`)("@pybricks/mpy-cross-v6");

// -O3 leaves out line numbers and assertions. A traceback still names each file and function.
const OPTIONS = ["-msmall-int-bits=31", "-O3"];
// npm empties this folder whenever the compiler may have changed.
const KEPT = "node_modules/.cache/patchwork";

async function compiled(path, source) {
  const kept = `${KEPT}/${createHash("sha256").update(`${OPTIONS} ${path} ${source}`).digest("hex")}.mpy`;
  try {
    return readFileSync(kept);
  } catch {} // It is new.
  const { status, mpy, err } = await compile("source.py", source, ["-s", path, ...OPTIONS]);
  if (status) {
    console.error(path, ...err);
    process.exit(1);
  }
  try {
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, mpy);
    renameSync(`${kept}.${process.pid}`, kept);
  } catch {} // The next build compiles it again.
  return mpy;
}

const parts = [];
for (const [path, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const mpy = await compiled(path, source);
  parts.push(Buffer.from(`${path.replace(/py$/, "mpy")}\n${mpy.length}\n`), mpy);
}
process.stdout.write(Buffer.concat([...parts, Buffer.from("end")]));
