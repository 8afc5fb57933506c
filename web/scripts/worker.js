// Loads an interpreter, and runs one job of web/worker/jobs.py at a time, in slices, so that a new one can replace it.
let python;
let job = null;
const turns = new MessageChannel();

async function loadPyodide({ pyodide, bytes }) {
  const fetchPlainly = self.fetch;
  let loaded = 0;
  let shown = 0;
  self.fetch = async (...request) => {
    const response = await fetchPlainly(...request);
    (async () => {
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done; ) {
        loaded += part.value.length;
        const percent = Math.min(99, Math.floor((100 * loaded) / bytes));
        if (percent > shown) postMessage({ kind: "loading", percent: (shown = percent) });
      }
    })().catch(fail);
    return response;
  };
  const { loadPyodide } = await import(pyodide);
  return loadPyodide({ indexURL: new URL(".", pyodide).href });
}

async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function start(plan) {
  const [interpreter, sources, weights] = await Promise.all([
    plan.pyodide ? loadPyodide(plan) : import(plan.micropython).then((module) => module.loadMicroPython({ url: plan.wasm })),
    fetched(plan.sources).then((response) => response.json()),
    plan.pyodide && fetched(plan.weights).then((response) => response.arrayBuffer()),
  ]);
  if (weights) sources["game/computer/weights.bin"] = new Uint8Array(weights);
  for (const [path, source] of Object.entries(sources)) {
    interpreter.FS.mkdirTree(`/app/${path}`.replace(/\/[^/]+$/, ""));
    interpreter.FS.writeFile(`/app/${path}`, source);
  }
  interpreter.runPython("import sys; sys.path.insert(0, '/app'); from web.worker.jobs import begin, step");
  python = { begin: interpreter.globals.get("begin"), step: interpreter.globals.get("step") };
  postMessage({ kind: "ready" });
  work();
}

function fail(error) {
  job = null;
  postMessage({ kind: "failed", text: String(error) });
}

let waiting = false;
function work() {
  if (!python || !job || waiting) return;
  try {
    if (!job.begun) python.begin(job.request);
    job.begun = true;
    const answer = python.step();
    const done = answer.startsWith("!");
    if (answer) postMessage({ kind: done ? "done" : "progress", id: job.id, text: answer.slice(1) });
    if (done) return void (job = null);
  } catch (error) {
    return fail(error);
  }
  waiting = true;
  turns.port2.postMessage(null);
}
turns.port1.onmessage = () => {
  waiting = false;
  work();
};

self.onunhandledrejection = (event) => fail(event.reason);
self.onmessage = ({ data }) => {
  if (data.plan) return void start(data.plan).catch(fail);
  job = data.request ? data : null;
  work();
};
