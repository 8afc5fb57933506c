// Saying why the game cannot start.

export const parsed = new Promise((done) =>
  document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", done) : done(),
);

// Shows a cause from `texts`. The first one stays, except that anything is better to know than "slow".
export function complainer(lang, texts) {
  let shown = "";
  return async (cause, file = "") => {
    await parsed;
    const box = document.getElementById("trouble");
    if (!box || (shown && shown !== "slow")) return;
    shown = cause;
    box.lang = lang;
    box.classList.add("now");
    document.getElementById("trouble-text").textContent = texts[cause].replace("{{file}}", file);
    const link = document.getElementById("trouble-retry");
    link.textContent = cause === "old" ? texts.anyway : texts.retry;
    await new Promise((pressed) => (link.onclick = (event) => pressed(event.preventDefault())));
    // Following the link would drop the fragment, which may be the only copy of a friend's move.
    if (cause !== "old") return location.reload();
    shown = "";
    box.classList.remove("now");
  };
}

// The floor is Chrome 112, Firefox 114 and Safari 16.4. A browser may give a false name, so this only ever warns.
export function belowFloor() {
  const version = (name) => Number((navigator.userAgent.match(new RegExp(`${name}/(\\d+(\\.\\d+)?)`)) || [])[1]);
  const safari = /Android|Chrome/.test(navigator.userAgent) ? NaN : version("Version");
  const styles = ["width: 1cqw", "color: color-mix(in srgb, red, red)"];
  const able = window.CSS && styles.every((style) => CSS.supports(style)) && "adoptedStyleSheets" in document;
  return !able || version("Chrome") < 112 || version("Firefox") < 114 || safari < 16.4;
}
