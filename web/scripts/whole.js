// Downloads that arrive whole or fail. A proxy may cut a file short and still say 200, and the browser then keeps it.
const TRIES = 4;
const SILENCE_MS = 12_000;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
export const freshAddress = (url) => `${url}?try=${Math.random().toString(36).slice(2)}`;

// Gives what `load` makes of the file. A browser remembers a failed import, and any cache on the way may hold a bad
// copy, so each further try has an address that was never used before.
export async function retried(url, load) {
  for (let attempt = 1, address = url; ; attempt++) {
    try {
      const value = await load(address);
      // Replace the bad copy, or every later visit would begin with it.
      if (attempt > 1) fetch(url, { cache: "reload" }).then((file) => file.blob()).catch(() => {});
      return value;
    } catch (error) {
      if (attempt >= (error?.name === "AbortError" ? 2 : TRIES)) {
        globalThis.patchworkBoot?.checkRelease?.();
        throw Object.assign(new Error(`${url}: ${error}`), { url });
      }
      await pause(150 * 2 ** attempt);
      address = freshAddress(url);
    }
  }
}

// The build names each file by the start of its SHA-256.
const hashIn = (url) => url.match(/\.([\da-f]{10})\.\w+(\?.*)?$/)[1];

async function check(bytes, hash) {
  // A page on plain HTTP has no digest. There a cut file fails when it is read.
  if (!crypto.subtle || !hash) return;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, hash.length / 2);
  if (digest.some((byte, at) => byte !== parseInt(hash.substr(2 * at, 2), 16))) throw new Error("the file is damaged");
}

// One try. `hash` is "" for a file whose reader can tell that it is whole. It ends when the line falls silent, and never because the line is slow.
export async function fetchOnce(url, { hash = hashIn(url), onBytes } = {}) {
  const line = new AbortController();
  let timer;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
  };
  try {
    heard();
    const response = await fetch(url, { signal: line.signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const parts = [];
    let length = 0;
    for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; heard()) {
      parts.push([part.value, length]);
      length += part.value.length;
      onBytes?.(length);
    }
    const bytes = new Uint8Array(length);
    for (const [part, at] of parts) bytes.set(part, at);
    await check(bytes, hash);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

export const fetchWhole = (url, options) => retried(url, (address) => fetchOnce(address, options));

export const fetchJson = (url) =>
  retried(url, async (address) => JSON.parse(new TextDecoder().decode(await fetchOnce(address))));

// An import can be neither checked nor stopped, so the file is fetched first, and the import finds it in the cache.
export const importWhole = (url, options) =>
  retried(url, (address) => fetchOnce(address, options).then(() => import(address)));
