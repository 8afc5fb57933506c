// Compiles a JSON map of Python sources, from standard input, to MicroPython's bytecode.
// Writes each file as its path, a line break, its length, a line break and its bytes; and then "end".
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The compiler would take Node's fetch for a browser's, and fail to load its own WebAssembly.
delete globalThis.fetch;
process.setMaxListeners(0);
const { compile } = createRequire(`${process.cwd()}/`)("@pybricks/mpy-cross-v6");

const parts = [];
for (const [path, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const { status, mpy, err } = await compile("source.py", source, ["-s", path, "-msmall-int-bits=31"]);
  if (status) {
    console.error(path, ...err);
    process.exit(1);
  }
  parts.push(Buffer.from(`${path.replace(/py$/, "mpy")}\n${mpy.length}\n`), mpy);
}
process.stdout.write(Buffer.concat([...parts, Buffer.from("end")]));
