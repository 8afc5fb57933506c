// Usage: node interpret.mjs micropython|pyodide SCRIPT FILES.json. Runs the script with those files, as the browser would.
import { readFileSync } from "node:fs";

const [kind, script, files] = process.argv.slice(2);
const printed = [];
const python = kind === "pyodide"
  ? await (await import("pyodide")).loadPyodide({ stdout: (line) => printed.push(Buffer.from(`${line}\n`)) })
  : await (await import("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython({
      heapsize: 256 << 20, pystack: 64 << 10, linebuffer: false, stdout: (bytes) => printed.push(Buffer.from(bytes)) });
for (const [path, content] of Object.entries(JSON.parse(readFileSync(files, "utf8")))) {
  python.FS.mkdirTree(`/app/${path}`.replace(/\/[^/]+$/, ""));
  python.FS.writeFile(`/app/${path}`, Buffer.from(content, "base64"));
}
python.runPython("import sys; sys.path.insert(0, '/app')");
python.runPython(readFileSync(script, "utf8"));
process.stdout.write(Buffer.concat(printed));
