// Starts the downloads, the interpreter and PyScript, and says what is wrong if they fail. The rest is Python.
import { fillCover, lastScreen, layQuiltOnceAtHome, opensAtHome, storedJson } from "./cover.js";
import { decorate } from "./decor.js";
import { decode, installer, unpack } from "./modules.js";
import { belowFloor, complainer, parsed } from "./trouble.js";
import { fetchOnce, fetchWhole, retried } from "./whole.js";

const SLOW_MS = 25_000;
const BRISK_MS = 200;

const release = JSON.parse(document.getElementById("release").textContent);
const root = document.documentElement;
const query = new URLSearchParams(location.search);
const address = (name) => new URL(release.assets[name], location.href).href;

const settings = storedJson("localStorage", "settings");
const lang = [query.get("lang"), settings.lang, ...(navigator.languages ?? []), "en"]
  .map((wish) => (typeof wish === "string" ? wish.toLowerCase().split("-")[0] : ""))
  .find((wish) => Object.keys(release.languages).includes(wish));
const theme = [query.get("theme"), settings.theme].find((wish) => wish === "light" || wish === "dark");
const fabrics = release.fabrics.includes(settings.fabrics) ? settings.fabrics : release.fabrics[0];
const atHome = opensAtHome(query);
const fail = complainer(lang, release.troubles[lang]);

// `read` and `check` throw if the file is cut short.
const downloadAs = (name, read) => retried(address(name), (url) => fetchOnce(url, { hash: "" }).then(read));
const downloadText = (name, check) =>
  downloadAs(name, (bytes) => {
    const text = decode(bytes);
    check(text);
    return text;
  });
const download = (name) => downloadText(name, JSON.parse);
const downloadSprite = (name) => downloadText(`fabrics-${name}.svg`, (text) => text.match("</svg>").index);
// A module that is cut short lacks its exports, which come last.
const importLoader = (url) => import(url).then((module) => module.loadMicroPython.bind());

// A <link> would keep the page blank for as long as the file stalled, and take half a file for the whole.
async function downloadSheet(name) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await downloadText(name, (text) => text.match(/\/\*end\*\/$/).index));
  return sheet;
}

async function applyStyles(boot) {
  const [sheet] = await Promise.all([downloadSheet("style.css"), parsed]);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  layQuiltOnceAtHome();
  if (atHome) {
    fillCover(release.cover[lang], settings);
    root.dataset.view = "home";
  } else {
    // The empty table is for a wait. Where Python is about to fill it, painting it would only delay that, and flicker.
    setTimeout(() => boot.arrived || (root.dataset.view ??= "table"), BRISK_MS);
  }
}

async function applyFabrics() {
  const [sprite] = await Promise.all([downloadSprite(fabrics), parsed]);
  document.getElementById("fabrics").innerHTML = sprite;
}

async function importRuntime() {
  await parsed;
  await retried(address("runtime.js"), (url) => {
    const script = document.getElementById("python");
    script.setAttribute("config", JSON.stringify({ ...JSON.parse(script.getAttribute("config")), interpreter: url }));
    return importLoader(url);
  });
}

async function diagnose({ url, message }, old) {
  console.warn(message);
  const response = url && (await fetch(url, { signal: AbortSignal.timeout?.(3000) }).catch(() => null));
  if (!url || (old && response?.ok)) return fail(old ? "older" : "crash");
  const wrongType = response?.ok && /\.m?js$/.test(url) && !/javascript/.test(response.headers.get("content-type"));
  fail(wrongType ? "type" : "download", url.slice(url.lastIndexOf("assets/")));
}

// A hidden tab paints nothing, so this waits only so long.
const painted = () =>
  new Promise((done) => {
    setTimeout(done, BRISK_MS * 2);
    const watcher = new PerformanceObserver((seen) => seen.getEntriesByName("first-contentful-paint").length && done());
    watcher.observe({ type: "paint", buffered: true });
  });

async function start(boot) {
  const looks = Promise.all([applyStyles(boot), applyFabrics()]);
  if (atHome) await looks.then(painted);
  // This script may run before the parser has got that far, and then the page's own script does it, if need be.
  document.head.append(document.getElementById("preloads")?.content ?? "");
  const interpreter = retried(address("micropython.mjs"), importLoader).then((load) =>
    retried(address("micropython.wasm"), (url) => load({ url, heapsize: 8 << 20, pystack: 8 << 10 })),
  );
  const installing = interpreter.then(installer);
  let extras;
  const texts = {};
  boot.fetchExtras = () =>
    (extras ??= Promise.all([download("extras.json"), download(`${lang}.json`), downloadSheet("extras.css"), installing]).then(
      ([sources, words, sheet, install]) => {
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
        install(Object.entries(JSON.parse(sources)));
        Object.assign(texts, JSON.parse(words));
        boot.whole = true;
      },
      (error) => ((extras = null), Promise.reject(error)),
    ));
  boot.loadExtras = () => {
    root.dataset.fetching = "";
    return boot.fetchExtras().finally(() => delete root.dataset.fetching);
  };
  const needsExtras = query.has("readonly") || location.hash.includes("=") || !["", "home", "table"].includes(lastScreen());
  const catalogue = downloadAs(`${lang}-first.json`, (bytes) => Object.assign(texts, JSON.parse(decode(bytes))));
  const files = [downloadAs("page.bin", unpack), catalogue, interpreter, installing, looks];
  boot.ready = Promise.all([...files, needsExtras && boot.loadExtras()]).then(([modules, , python, install]) => {
    // A slow line is idle while Python starts, and the computer's first reply will need these.
    const slow = performance.now() > 4 * BRISK_MS;
    for (const name of slow ? ["worker.js", "worker.json"] : []) fetchWhole(address(name)).catch(() => {});
    install(modules);
    boot.text = (key) => texts[key] ?? null;
    return python;
  });
  await Promise.all([boot.ready, importRuntime()]);
  boot.arrived = true;
}

async function begin() {
  const boot = { release, lang, fabrics, address, download, downloadSprite, fail };
  window.patchworkBoot = Object.assign(boot, { whole: false, noDatabase: { open: () => ({}) } });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    boot.invitation = event;
  });
  root.lang = lang;
  if (theme) root.dataset.theme = theme;
  // Its own timer is for when this script never runs.
  parsed.then(() => document.getElementById("trouble").classList.remove("late", "now"));
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("webassembly");
  const old = belowFloor();
  if (old) await fail("old");
  decorate(boot);
  setTimeout(() => fail("slow"), SLOW_MS);
  await start(boot).catch((error) => diagnose(error, old));
}

// index.html asks for this script again if it is late, and then both copies may arrive.
if (!window.patchworkBoot) begin();
