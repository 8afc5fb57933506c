// Keeps one whole release for offline play. The build puts its VERSION, and its files as RELEASE, above this line.
// Every file but the page has its hash in its name, so releases share one cache, and an open page of an older
// release goes on getting its own files. Workbox would not do: it installs one fixed list, and we must leave Pyodide
// out under Save-Data.
const CACHE = `patchwork:${registration.scope}`;
const absolute = (path) => new URL(path, registration.scope).href;
const PAGE = absolute(`index.html?release=${VERSION}`);

async function keep(files) {
  const cache = await caches.open(CACHE);
  for (const [path, integrity] of Object.entries(files)) {
    if (await cache.match(absolute(path))) continue;
    const get = (mode) => fetch(absolute(path), { integrity, cache: mode });
    await cache.put(absolute(path), await get("default").catch(() => get("reload")));
  }
}

async function install() {
  await keep(RELEASE.files);
  const cache = await caches.open(CACHE);
  // Someone who could play level 6 offline must still be able to after the update.
  if ((await cache.keys()).some(({ url }) => url.endsWith("pyodide.asm.wasm"))) await keep(RELEASE.engine);
  const response = await fetch(registration.scope, { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(VERSION) || !page.includes("</html>")) throw new Error("the page is of another release");
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length"]) headers.delete(name);
  await cache.put(PAGE, new Response(page, { headers }));
  await skipWaiting();
}

async function prune() {
  const cache = await caches.open(CACHE);
  const kept = await cache.keys();
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(registration.scope)).length > 1) return;
  if (registration.installing || registration.waiting) return;
  const wanted = new Set([PAGE, ...Object.keys({ ...RELEASE.files, ...RELEASE.engine }).map(absolute)]);
  await Promise.all(kept.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page says which release it runs, and whether the large engine may be fetched.
addEventListener("message", (event) => {
  const { version, engine } = event.data;
  const answer = async () => {
    if (version !== VERSION) return "update";
    await keep(RELEASE.files);
    if (engine) await keep(RELEASE.engine);
    await prune();
    return engine ? "whole" : "partial";
  };
  event.waitUntil(answer().then((state) => event.source.postMessage(state), () => event.source.postMessage("failed")));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  const show = (pages) => pages.find(({ frameType }) => frameType === "top-level")?.focus() ?? clients.openWindow(registration.scope);
  event.waitUntil(clients.matchAll({ type: "window" }).then(show));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  const isPage = url === registration.scope || url === absolute("index.html");
  if (event.request.method !== "GET" || !(isPage || url.startsWith(absolute("assets/")))) return;
  const kept = caches.match(isPage ? PAGE : url, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
