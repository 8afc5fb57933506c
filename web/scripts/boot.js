// Starts the downloads, the interpreter and PyScript, and says what is wrong if they fail. The rest is Python.
(() => {
  const release = JSON.parse(document.getElementById("release").textContent);
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const address = (name) => new URL(release.assets[name], location.href).href;

  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("patchwork.settings")) ?? {};
  } catch {} // Blocked or damaged: the defaults serve.
  const wishes = [query.get("lang"), settings.lang, ...(navigator.languages ?? []), "en"];
  const lang = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]).find((wish) => wish in release.languages);
  const theme = [query.get("theme"), settings.theme].find((wish) => wish === "light" || wish === "dark");
  if (theme) root.dataset.theme = theme;
  const fabrics = release.fabrics.includes(settings.fabrics) ? settings.fabrics : release.fabrics[0];

  const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  async function fail(cause, file = "") {
    await parsed;
    const texts = release.troubles[lang];
    const box = document.getElementById("trouble");
    if (!box || box.classList.contains("now")) return;
    box.lang = lang;
    box.classList.add("now");
    document.getElementById("trouble-text").textContent = texts[cause].replace("{{file}}", file);
    document.getElementById("trouble-retry").textContent = texts.retry;
  }
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("webassembly");

  async function retried(name, load) {
    for (let attempt = 0; ; attempt++) {
      try {
        // A browser remembers a failed import, and may have cached a bad copy, so each try has its own address.
        return await load(address(name) + (attempt ? `?try=${attempt}` : ""));
      } catch (error) {
        if (attempt === 3) throw Object.assign(new Error(String(error)), { file: name });
        await new Promise((done) => setTimeout(done, 300 * 2 ** attempt));
      }
    }
  }
  // `read` throws if the file is cut short.
  const downloadAs = (name, read) =>
    retried(name, async (url) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      return read(new Uint8Array(await response.arrayBuffer()));
    });
  const decode = (bytes) => new TextDecoder().decode(bytes);
  const downloadText = (name, check) =>
    downloadAs(name, (bytes) => {
      const text = decode(bytes);
      check(text);
      return text;
    });
  const download = (name) => downloadText(name, JSON.parse);
  const downloadSprite = (name) => downloadText(`fabrics-${name}.svg`, (text) => text.match("</svg>").index);

  // The layout is that of game/site/compile.mjs.
  function unpack(bytes) {
    const modules = [];
    for (let at = 0; decode(bytes.subarray(at, at + 4)) !== "end"; ) {
      const [head, path, length] = decode(bytes.subarray(at, at + 80)).match(/^(.+)\n(\d+)\n/);
      modules.push([path, bytes.subarray((at += head.length), (at += Number(length)))]);
    }
    return modules;
  }
  // Every import probes for files that are not there, and a real Error spends 25 ms in all on their stack traces.
  class FileError {
    name = "ErrnoError";
    constructor(errno) {
      this.errno = errno;
    }
  }
  function install({ FS }, modules) {
    FS.ErrnoError = FileError;
    for (const folder of new Set(modules.map(([path]) => path.replace(/\/[^/]+$/, "")))) FS.mkdirTree(`/${folder}`);
    for (const [path, content] of modules) FS.writeFile(`/${path}`, content);
  }

  async function diagnose({ file, message }) {
    console.warn(message);
    if (!file) return fail("crash");
    const response = await fetch(address(file)).catch(() => null);
    const wrongType = response?.ok && /\.m?js$/.test(file) && !/javascript/.test(response.headers.get("content-type"));
    fail(wrongType ? "type" : "download", release.assets[file]);
  }

  async function start() {
    const interpreter = retried("micropython.mjs", (url) => import(url)).then(({ loadMicroPython }) =>
      retried("micropython.wasm", (url) => loadMicroPython({ url, heapsize: 8 << 20, pystack: 8 << 10 })),
    );
    let extras;
    const loadExtras = () =>
      (extras ??= Promise.all([download("extras.json"), interpreter]).then(
        ([sources, python]) => (install(python, Object.entries(JSON.parse(sources))), (boot.whole = true)),
        (error) => ((extras = null), Promise.reject(error)),
      ));
    const needsExtras = query.has("readonly") || location.hash.startsWith("#play");
    const sewn = Promise.all([downloadSprite(fabrics), parsed]).then(([sprite]) => {
      document.getElementById("fabrics").innerHTML = sprite;
    });
    const files = [downloadAs("page.bin", unpack), download(`${lang}.json`), sewn, interpreter];
    const ready = Promise.all([...files, needsExtras && loadExtras()]).then(([modules, texts, , python]) => {
      // The line is idle while Python starts, and the computer's first reply will need these.
      for (const name of ["worker.js", "worker.json"]) fetch(address(name)).then((file) => file.blob()).catch(() => {});
      install(python, modules);
      boot.texts = texts;
      return python;
    });
    const boot = (window.patchworkBoot = { release, lang, fabrics, address, download, downloadSprite, ready, fail });
    Object.assign(boot, { loadExtras, whole: false, noDatabase: { open: () => ({}) } });
    const runtime = parsed.then(() =>
      retried("runtime.js", (url) => {
        const script = document.getElementById("python");
        script.setAttribute("config", JSON.stringify({ ...JSON.parse(script.getAttribute("config")), interpreter: url }));
        return import(url);
      }),
    );
    await Promise.all([ready, runtime]);
  }
  start().catch(diagnose);
  setTimeout(() => window.patchwork || fail("slow"), 25_000);
})();
