// The home screen until Python starts: whether it shows, its words, and a press that comes early.
const TABLE_OPTIONS = ["opponent", "level", "first", "circle", "leather", "readonly"];
const FIRST_LEVEL = 2;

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

export function fillCover(words, settings) {
  const cover = document.getElementById("cover");
  const current = stored("sessionStorage", "current") ?? stored("localStorage", "current");
  const going = storedJson("localStorage", `game.${current}`).winner === null;
  const instead = going ? { "home.play": "home.resume", "home.options": "menu.new" } : {};
  for (const label of cover.querySelectorAll("[data-say]")) {
    label.textContent = words[instead[label.dataset.say] ?? label.dataset.say];
  }
  if (going) cover.querySelector("#home-new use").setAttribute("href", "#i-plus");
  else if (!settings.setup) {
    const detail = cover.querySelector("#home-play").appendChild(document.createElement("small"));
    detail.textContent = words["home.play.against"].replace("{{level}}", FIRST_LEVEL);
  }
  if (!current && !stored("localStorage", "tutorial")) cover.querySelector("#home-tutorial").dataset.flag = words["home.new_here"];
  // Python looks for the button that is busy. Its own buttons carry their actions.
  cover.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button:not([data-do])");
    if (!pressed) return;
    cover.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    pressed.setAttribute("aria-busy", "true");
  });
}
