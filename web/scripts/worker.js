// Loads an interpreter, and runs one job of web/worker/jobs.py at a time, in slices, so that a new one can replace it.
import { startMicroPython, startPyodide } from "./interpreters.js";
import { fetchJson, fetchWhole } from "./whole.js";

let python;
let job = null;
const turns = new MessageChannel();

async function start(plan) {
  const [interpreter, sources, weights] = await Promise.all([
    plan.pyodide
      ? startPyodide(plan.pyodide, (percent) => postMessage({ kind: "loading", percent }))
      : startMicroPython(plan.micropython, plan.wasm),
    fetchJson(plan.sources),
    plan.pyodide && fetchWhole(plan.weights),
  ]);
  if (weights) sources["game/computer/weights.bin"] = weights;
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
