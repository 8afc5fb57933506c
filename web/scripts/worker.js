// Loads an interpreter, and runs one job of web/worker/jobs.py at a time, in slices, so that a new one can replace it.
// web/platform/workers.py lists the messages.
import { startMicroPython, startPyodide } from "./interpreters.js";
import { fetchJson, fetchWhole } from "./whole.js";

const HEARTBEAT_MS = 1000;
const turns = new MessageChannel();
let plan, interpreter, runner, weights;
let job = {};
let learned = false;
let waiting = false;

function write(path, content) {
  interpreter.FS.mkdirTree(`/app/${path}`.replace(/\/[^/]+$/, ""));
  interpreter.FS.writeFile(`/app/${path}`, content);
}

async function start() {
  if (plan.pyodide) fetchWeights();
  const [python, sources] = await Promise.all([
    plan.pyodide
      ? startPyodide(plan.pyodide, () => postMessage({ kind: "loading" }))
      : startMicroPython(plan.micropython, plan.wasm, { heapsize: 56 << 20, pystack: 8 << 10 }),
    fetchJson(plan.sources),
  ]);
  interpreter = python;
  for (const [path, source] of Object.entries(sources)) write(path, source);
  interpreter.runPython("import sys; sys.path.insert(0, '/app'); from web.worker.jobs import JobRunner; runner = JobRunner()");
  const opened = interpreter.globals.get("runner");
  // Pyodide is to take over a search at once, so it is not ready until it has read the weights.
  if (plan.pyodide) learn(opened, await weights.arrival);
  runner = opened;
  postMessage({ kind: "ready" });
  work();
}

// Levels 1 to 3 need no weights, so only a job that does waits for them, or fails for want of them.
function fetchWeights() {
  if (weights) return;
  const beat = setInterval(() => job.learned && postMessage({ kind: "progress" }), HEARTBEAT_MS);
  weights = { arrival: fetchWhole(plan.weights).finally(() => clearInterval(beat)) };
  weights.arrival.then(
    (bytes) => {
      weights.bytes = bytes;
      work();
    },
    (error) => {
      if (job.learned || plan.pyodide) fail("unreachable", error);
      else weights = null;
    },
  );
}

function learn(reader, bytes) {
  write("game/computer/weights.bin", bytes);
  reader.learn();
  learned = true;
}

function fail(kind, error) {
  job = {};
  postMessage({ kind, text: String(error) });
}

function work() {
  if (!runner || waiting || (job.learned && !weights?.bytes)) return;
  try {
    if (job.learned && !learned) learn(runner, weights.bytes);
    if (!job.request) return void runner.drop();
    if (!job.begun) runner.begin(job.request);
    job.begun = true;
    const answer = runner.step();
    const done = answer.startsWith("!");
    if (answer) postMessage({ kind: done ? "done" : "progress", id: job.id, text: answer.slice(1) });
    if (done) return void (job = {});
  } catch (error) {
    return fail("failed", error);
  }
  waiting = true;
  turns.port2.postMessage(null);
}
turns.port1.onmessage = () => {
  waiting = false;
  work();
};

self.onunhandledrejection = (event) => fail("failed", event.reason);
self.onmessage = ({ data }) => {
  if (data.plan) {
    plan = data.plan;
    return void start().catch((error) => fail("unreachable", error));
  }
  job = data;
  if (job.learned) fetchWeights();
  work();
};
