// Faces, typefaces and sounds. The game works without them, so none is fetched before the page takes input.
import { decode } from "./modules.js";
import { fetchOnce } from "./whole.js";

const AFTER_READY_MS = 300;
const LATEST_SOUND_S = 0.5;
const FONTS = [
  ["font-text.woff2", "Patchwork Text", "1 599"],
  ["font-bold.woff2", "Patchwork Text", "600 1000"],
  ["font-heading.woff2", "Patchwork Heading", "1 1000"],
];

// All three or none. They are made from bytes, so the page's policy need not allow fonts.
const loadFonts = (read) =>
  Promise.all(FONTS.map(async ([name, family, weight]) => new FontFace(family, await read(name), { weight }).load()));

// New letters change the length of every line. So they come before anything is shown, or with a click that changes it.
function useFonts(fonts) {
  const use = () => fonts.forEach((font) => document.fonts.add(font));
  if (document.documentElement.dataset.view) addEventListener("click", use, { once: true });
  else use();
}

export function decorate(boot) {
  const fetched = (name) => fetchOnce(boot.address(name));
  const keptOffline = async (name) => (await caches.match(boot.address(name))).arrayBuffer();
  const keptFonts = loadFonts(keptOffline).then(useFonts);
  keptFonts.catch(() => {});

  async function addFaces() {
    document.querySelector(".sprites").insertAdjacentHTML("beforeend", decode(await fetched("faces.svg")));
  }
  addEventListener("patchwork-ready", () =>
    setTimeout(() => Promise.allSettled([addFaces(), keptFonts.catch(() => loadFonts(fetched).then(useFonts))]), AFTER_READY_MS),
  );

  const sounds = {};
  boot.playSound = (context, name, delay) => {
    const at = context.currentTime + delay;
    sounds[name] ??= fetched(`sound-${name}.wav`).then((bytes) => context.decodeAudioData(bytes.buffer));
    const play = (buffer) => {
      if (context.currentTime > at + LATEST_SOUND_S) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(at);
    };
    sounds[name].then(play).catch(() => delete sounds[name]);
  };
}
