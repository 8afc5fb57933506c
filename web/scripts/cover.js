// The home screen until Python starts: whether it shows, its words, and a press that comes early.
const TABLE_OPTIONS = ["opponent", "level", "first", "circle", "leather", "readonly"];

// Storage may be blocked or damaged. Python has the last word, so a wrong guess costs only a flicker.
function stored(area, key, read = String) {
  try {
    const text = window[area].getItem(`patchwork.${key}`);
    return text === null ? null : read(text);
  } catch {
    return null;
  }
}

export const storedJson = (area, key) => stored(area, key, JSON.parse) ?? {};

// The screen that this tab showed before a reload: "home", another's name, "table", or "" on a first visit.
export function lastScreen() {
  const { screen, address } = storedJson("sessionStorage", "place");
  if (typeof screen === "string" && address === location.href) return screen;
  return stored("sessionStorage", "current") ? "table" : "";
}

export function opensAtHome(query) {
  const bare = window.parent === window && !location.hash.includes("=") && !TABLE_OPTIONS.some((name) => query.has(name));
  return bare && ["", "home"].includes(lastScreen());
}

// The quilt is hundreds of elements, which a page that opens on the table need not make.
export function layQuiltOnceAtHome() {
  const watcher = new MutationObserver(() => {
    if (document.documentElement.dataset.view !== "home") return;
    watcher.disconnect();
    const template = document.querySelector("#cover template");
    template.replaceWith(template.content);
  });
  watcher.observe(document.documentElement, { attributeFilter: ["data-view"] });
}

function layBestQuilt(patches) {
  const add = (parent, name, attributes) => {
    const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    return element;
  };
  const frame = add(document.getElementById("best"), "svg", { viewBox: "-26 -22 236 236", "aria-hidden": "true" });
  const quilt = add(frame, "g", { transform: "rotate(-4 90 90)" });
  for (const [letter, transform] of patches) add(quilt, "use", { href: `#patch-${letter}`, transform });
}

// What web/services/home_guide.py stored. The words are left to Python, and their room is kept for them.
function followGuide(current, last) {
  const guide = storedJson("localStorage", "home");
  if (guide.version !== 1) return;
  const rows = (list) => (Array.isArray(list) ? list.filter(Array.isArray) : []);
  const isLast = ([key]) => key === current || (last.winner === null && String(last.record).includes(`[Id "${key}"]`));
  if (guide.finished) document.getElementById("motto").replaceChildren();
  if (rows(guide.best_quilt).length) layBestQuilt(rows(guide.best_quilt));
  if (!rows(guide.games).every(isLast)) document.getElementById("home").insertAdjacentHTML("afterbegin", '<div id="home-games"></div>');
}

export function fillCover(words, settings) {
  const cover = document.getElementById("cover");
  const { relays, lobby } = window.patchworkBoot.release;
  if (!relays.length || lobby === false) cover.querySelector("[data-lobby]")?.remove();
  const current = stored("sessionStorage", "current") ?? stored("localStorage", "current");
  const last = storedJson("localStorage", `game.${current}`);
  const going = last.winner === null;
  const instead = going ? { "home.play": "home.resume", "home.options": "menu.new" } : {};
  for (const label of cover.querySelectorAll("[data-say]")) {
    label.textContent = words[instead[label.dataset.say] ?? label.dataset.say];
  }
  if (going) cover.querySelector("#home-new use").setAttribute("href", "#i-plus");
  if (!current && !Object.keys(settings.setup ?? {}).length && !stored("localStorage", "home")) {
    cover.querySelector("#home-play").appendChild(document.createElement("small")).textContent = words["home.play.computer"];
  }
  followGuide(current, last);
  // Python looks for the button that is busy. Its own buttons carry their actions.
  cover.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button:not([data-do])");
    if (!pressed) return;
    cover.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    pressed.setAttribute("aria-busy", "true");
  });
}
