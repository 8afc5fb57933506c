// Bundles the scripts and styles that standard input lists as JSON: esbuild's options, by the name of each result.
// Writes JSON with each result's text, and the files that went into it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { build } = createRequire(`${process.cwd()}/`)("esbuild");

// PyScript is built from its sources, without the parts that the page never reaches, which are most of it.
const nothing = "export default () => {}";
const LEFT_OUT = [
  [/@pyscript.core.src.stdlib.pyscript\.js$/, "export default {}"],
  [/@pyscript.core.src.plugins\.js$/, "export default {}"],
  [/@pyscript.core.src.plugins.\w+\.js$/, nothing],
  [/polyscript.esm.worker.xworker\.js$/, nothing],
  [/polyscript.esm.interpreter.pyodide\.js$/, "export default { type: 'pyodide' }"],
  [/polyscript.esm.python.mip\.js$/, "export default ''"],
  [/polyscript.esm.3rd-party\.js$/, "export const toml = null, zip = null"],
];
const slimPyScript = {
  name: "slim PyScript",
  setup(bundler) {
    bundler.onResolve({ filter: /^@pyscript\/core\/js$/ }, ({ kind }) =>
      bundler.resolve("./node_modules/@pyscript/core/src/core.js", { kind, resolveDir: process.cwd() }),
    );
    for (const [filter, contents] of LEFT_OUT) bundler.onLoad({ filter }, () => ({ contents }));
  },
};

const common = { bundle: true, minify: true, legalComments: "none", write: false, metafile: true, logLevel: "error", preserveSymlinks: true };
const results = {};
for (const [name, options] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const made = await build({ ...common, ...options, plugins: [slimPyScript] }).catch(() => process.exit(1));
  const [{ inputs }] = Object.values(made.metafile.outputs);
  results[name] = { text: made.outputFiles[0].text, inputs: Object.keys(inputs).filter((path) => inputs[path].bytesInOutput) };
}
process.stdout.write(JSON.stringify(results));
