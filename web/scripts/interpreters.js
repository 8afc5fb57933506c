// The workers' two interpreters, from files that arrived whole. Each rejects if its download fails or stalls.
import { fetchOnce, fetchWhole, importWhole, retried } from "./whole.js";

export async function startMicroPython(loader, wasm, options = {}) {
  const { loadMicroPython } = await importWhole(loader);
  return retried(wasm, (url) => fetchOnce(url).then(() => loadMicroPython({ ...options, url })));
}

const unzipped = (bytes) => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// The build defines PYODIDE_FILES: each file's hash and size, by its name.
export async function startPyodide(loader, onPercent = () => {}) {
  const indexURL = new URL(".", loader).href;
  const total = Object.values(PYODIDE_FILES).reduce((sum, { size }) => sum + size, 0);
  const arrived = {};
  let shown = 0;
  const get = (how, name) =>
    how(indexURL + name, {
      hash: PYODIDE_FILES[name].hash,
      onBytes(length) {
        arrived[name] = length;
        const percent = Math.min(99, Math.floor((100 * Object.values(arrived).reduce((a, b) => a + b)) / total));
        if (percent > shown) onPercent((shown = percent));
      },
    });
  const [{ loadPyodide }, module, wasm, library, lock] = await Promise.all([
    get(importWhole, "pyodide.mjs"),
    get(importWhole, "pyodide.asm.mjs"),
    get(fetchWhole, "pyodide.asm.wasm"),
    get(fetchWhole, "python_stdlib.bin").then(unzipped),
    get(fetchWhole, "pyodide-lock.json"),
  ]).finally(() => (onPercent = () => {}));

  // Pyodide takes these two only by their addresses, and waits for ever if one fails.
  const fetchPlainly = self.fetch;
  const held = { [`${indexURL}pyodide.asm.wasm`]: wasm, [`${indexURL}python_stdlib.zip`]: library };
  self.fetch = async (url, ...rest) =>
    held[url] ? new Response(held[url], { headers: { "Content-Type": "application/wasm" } }) : fetchPlainly(url, ...rest);
  try {
    return await loadPyodide({ indexURL, createPyodideModule: module.default, lockFileContents: new TextDecoder().decode(lock) });
  } finally {
    self.fetch = fetchPlainly;
  }
}
