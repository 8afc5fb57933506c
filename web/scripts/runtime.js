// PyScript, with the few things that MicroPython cannot do for itself: it cannot catch a JavaScript exception.
import { hooks } from "@pyscript/core/js";
import morphdom from "morphdom";
import * as files from "./files.js";
import { freshAddress, importWhole } from "./whole.js";

const boot = Object.assign(window.patchworkBoot, files);

// PyScript compiles its workers' hooks with Function(). We start no such worker, so the policy need not allow eval.
for (const set of Object.values(hooks.worker)) set.clear();

// PyScript would first unpack and import its library of display, fetch and socket helpers, which takes as long as the
// whole page does to start. The page uses none of them, so its script runs from this hook, which then never returns.
// It runs as one task: cut into several, with frames between them, the first click comes a sixth later.
hooks.main.onReady.add((python, script) => {
  try {
    python.interpreter.runPython(script.textContent);
  } catch (error) {
    console.error(error);
    boot.fail("crash");
  }
  return new Promise(() => {});
});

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

// A worker's script can be neither checked nor fetched again. So after a failure the next worker gets a fresh address.
let workerFailed = false;
boot.startWorker = () => {
  try {
    const plain = boot.address("worker.js");
    const url = workerFailed ? freshAddress(plain) : plain;
    if (window.origin !== "null") {
      const worker = new Worker(url, { type: "module" });
      worker.addEventListener("error", () => (workerFailed = true));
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
boot.hearParent = (hear) =>
  addEventListener("message", ({ source, origin, data }) => {
    if (source === parent && typeof data === "string" && data.length < 500_000) hear(data, origin);
  });
boot.tellParent = (text, origin) => parent.postMessage(text, origin === "null" ? "*" : origin);
boot.importAsset = (name) => importWhole(boot.address(name));

// window.patchwork: Python answers each call with JSON, which holds a value or an error.
boot.publish = (answer) => {
  const method = (name) => async (argument) => {
    const text = typeof argument === "string" ? boot.clean(argument.slice(0, 200_000), "\ufffd") : null;
    const { value, code, message } = JSON.parse(answer(name, text));
    if (code) throw Object.assign(new Error(message), { code });
    return value;
  };
  window.patchwork = { record: method("record"), load: method("load"), play: method("play") };
  queueMicrotask(() => window.dispatchEvent(new Event("patchwork-ready")));
};
