// PyScript, with the few things that MicroPython cannot do for itself: it cannot catch a JavaScript exception.
import { hooks } from "@pyscript/core/js";
import morphdom from "morphdom";
import * as files from "./files.js";
import { freshAddress, importWhole } from "./whole.js";

const boot = Object.assign(window.patchworkBoot, files);

// PyScript compiles its workers' hooks with Function(). We start no such worker, so the policy need not allow eval.
for (const set of Object.values(hooks.worker)) set.clear();

// By itself MicroPython collects after every 16 KB, which costs a drag one frame in fourteen.
const GARBAGE_BYTES = 1_000_000;

// PyScript would first unpack and import its library of display, fetch and socket helpers, which takes as long as the
// whole page does to start. The page uses none of them, so its script runs from this hook, which then never returns.
hooks.main.onReady.add(async ({ interpreter }, script) => {
  try {
    interpreter.runPython(`__import__("gc").threshold(${GARBAGE_BYTES})`);
    if (document.documentElement.dataset.view === "home") await importInSlices(interpreter);
    interpreter.runPython(script.textContent);
  } catch (error) {
    console.error(error);
    boot.fail("crash");
  }
  return new Promise(() => {});
});

// The home screen takes presses already, so there Python starts in short tasks. The table takes none until Python is
// up, and gets there a sixth sooner in one.
const SLICE_MS = 5;
async function importInSlices(interpreter) {
  const { port1, port2 } = new MessageChannel();
  let deadline = 0;
  for (const module of boot.release.imports) {
    if (performance.now() > deadline) {
      await new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
      deadline = performance.now() + SLICE_MS;
    }
    interpreter.runPython(`__import__("${module}")`);
  }
}

// PyScript imports this module as its interpreter, and so gets the one that boot.js started early.
// If that failed, boot.js has said why, and PyScript must simply never go on.
export const loadMicroPython = () => boot.ready.catch(() => new Promise(() => {}));

// The value, or null if it throws.
boot.attempt = (owner, path, ...values) => {
  try {
    const names = path.split(".");
    const last = names.pop();
    const target = names.reduce((object, name) => object[name], owner);
    return (typeof target[last] === "function" ? target[last](...values) : target[last]) ?? null;
  } catch {
    return null;
  }
};

boot.on = (target, kind, handler) => target.addEventListener(kind, handler, { passive: false });

boot.store = (area, key, value) => {
  try {
    value === null ? window[area].removeItem(key) : window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
};

boot.storedKeys = (area, prefix) => {
  try {
    return JSON.stringify(Object.keys(window[area]).filter((key) => key.startsWith(prefix)));
  } catch {
    return "[]";
  }
};

// On its way into Python, a NUL would end the text, and half a surrogate pair is no character.
const HALVES = /([\ud800-\udbff][\udc00-\udfff])|[\ud800-\udfff]/g;
boot.clean = (text, nul = "") => text.replaceAll("\0", nul).replace(HALVES, (half, pair) => pair ?? "\ufffd");
boot.fieldValue = (field) => (field.type === "checkbox" ? (field.checked ? "on" : "") : boot.clean(field.value));

const regions = new WeakSet();
// The region that an enabled control is in, and its place among that region's controls.
boot.control = (target) => {
  const control = target.closest?.("[data-do]");
  if (!control || control.hasAttribute("aria-disabled")) return null;
  let region = control;
  while (region && !regions.has(region)) region = region.parentElement;
  return region ? [region.id, [...region.querySelectorAll("[data-do]")].indexOf(control)] : null;
};

// Changes only what differs, so focus and running animations survive.
boot.morph = (id, html) => {
  const target = document.getElementById(id);
  regions.add(target);
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  morphdom(target, wanted, { childrenOnly: true, onBeforeElUpdated: (old, fresh) => !old.isEqualNode(fresh) });
};

// A deploy takes the old release's files away. So after a failed download, this asks whether the site has moved on.
boot.checkRelease = () =>
  fetch(location.pathname, { cache: "no-store" })
    .then((response) => response.text())
    .then((page) => page.includes('id="release"') && !page.includes(boot.release.version))
    .then((outdated) => outdated && dispatchEvent(new Event("patchwork-outdated")))
    .catch(() => {});

// The browser asks before it closes a page whose work is not saved.
addEventListener("beforeunload", (event) => "unsaved" in document.documentElement.dataset && event.preventDefault());

// A worker's script can be neither checked nor fetched again. So after a failure the next worker gets a fresh address.
let workerFailed = false;
boot.startWorker = () => {
  try {
    const plain = boot.address("worker.js");
    const url = workerFailed ? freshAddress(plain) : plain;
    if (window.origin !== "null") {
      const worker = new Worker(url, { type: "module" });
      worker.addEventListener("error", () => ((workerFailed = true), boot.checkRelease()));
      worker.addEventListener("message", ({ data }) => data.kind === "unreachable" && boot.checkRelease());
      return worker;
    }
    // A frame with no origin may start a worker only from a blob. Messages wait until the script has arrived.
    const loader = `let m=[];onmessage=e=>m.push(e);import(${JSON.stringify(url)}).then(()=>m.forEach(onmessage))`;
    return new Worker(URL.createObjectURL(new Blob([loader], { type: "text/javascript" })));
  } catch {
    return null;
  }
};

boot.now = () => String(Date.now());
boot.framed = window.parent !== window;
boot.placeInParent = () => {
  for (let place = 0; place < parent.length; place++) if (parent[place] === window) return place;
  return 0;
};

// Does jobs in their order, each at once if it can. One that brings a record waits for the reader, in the second download.
let held = null;
function inTurn(bringsRecord, job) {
  if (!held && (boot.whole || !bringsRecord)) return job();
  const result = Promise.resolve(held).then(() => bringsRecord && boot.loadExtras().catch(() => {})).then(job);
  const turn = (held = result.catch(() => {}).then(() => held === turn && (held = null)));
  return result;
}

// Twice what Python accepts, since a character can be two units here. So a text that was cut is always refused.
const MOST_TEXT = 4_000_002;

boot.hearParent = (hear) =>
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || typeof data !== "string" || data.length > 2 * MOST_TEXT) return;
    inTurn(/"game": ?"|"method": ?"load"/.test(data), () => hear(data, origin));
  });
boot.tellParent = (text, origin) => parent.postMessage(text, origin === "null" ? "*" : origin);
boot.importAsset = (name) => importWhole(boot.address(name));

// window.patchwork: Python answers each call with JSON, which holds a value, an error, or `wait` to be asked again.
const WAIT_MS = 50;
const MOST_WAITS = 600;
boot.publish = (answer) => {
  const failure = (code, message) => Object.assign(new Error(message), { code });
  async function call(name, argument) {
    const text = typeof argument === "string" ? boot.clean(argument.slice(0, MOST_TEXT), "\ufffd") : null;
    for (let waits = 0; waits < MOST_WAITS && (boot.whole || name !== "load"); waits++) {
      const { value, code, message, wait } = JSON.parse(answer(name, text));
      if (code) throw failure(code, message);
      if (!wait) return value;
      await new Promise((done) => setTimeout(done, WAIT_MS));
    }
    throw failure("not_started", "a part of the page could not be downloaded");
  }
  const method = (name) => (argument) => inTurn(name === "load", () => call(name, argument));
  const invite = async (options) => method("invite")(JSON.stringify(options ?? {}));
  window.patchwork = { record: method("record"), load: method("load"), play: method("play"), invite };
  queueMicrotask(() => window.dispatchEvent(new Event("patchwork-ready")));
};
