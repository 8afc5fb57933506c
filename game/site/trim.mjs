// Runs trim.py inside Pyodide, on a JSON list of modules from standard input, and writes the archive that it makes.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { loadPyodide } = createRequire(`${process.cwd()}/`)("pyodide");
// A fixed hash seed keeps the order of sets, and so the bytes, the same from one build to the next.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
process.stdout.write(python.globals.get("trimmed")(readFileSync(0, "utf8")).toJs());
