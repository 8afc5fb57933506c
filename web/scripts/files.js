// Files and text coming in, and pictures going out. web/platform/files.py is the other end.

// The browsers inside apps drop a download without a word. On iOS they are the ones that do not name Safari.
const agent = navigator.userAgent;
export const inApp =
  /; wv\)|FBA[NV]|Instagram|MicroMessenger|\bLine\//.test(agent) ||
  (/iPhone|iPad/.test(agent) && !/Safari\//.test(agent) && !navigator.standalone);

// What is chosen in a file field, or dropped or pasted anywhere but in a text field, as a list of blobs.
export function onBrought(hear) {
  const bring = (event, data) => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
    if (!files.length && (!text || event.target.closest?.("input, textarea"))) return;
    event.preventDefault();
    hear(files.length ? files : [new Blob([text])]);
  };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => bring(event, event.dataTransfer));
  document.addEventListener("paste", (event) => bring(event, event.clipboardData));
  document.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    const files = [...target.files];
    target.value = "";
    hear(files);
  });
}

const readText = (blob) =>
  new Promise((done, failed) => {
    const reader = Object.assign(new FileReader(), { onload: () => done(reader.result), onerror: failed });
    reader.readAsText(blob.slice());
  });

// What the HTML shows, and the addresses that it links to. A template's content is inert: nothing in it loads or runs.
function htmlText(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const each of content.querySelectorAll("style")) each.remove();
  for (const each of content.querySelectorAll("a, td")) each.before(` ${each.getAttribute("href") ?? ""} `);
  for (const each of content.querySelectorAll("br, p, div, pre, li, tr, blockquote, h1, h2, h3, title")) {
    each.replaceWith("\n", ...each.childNodes, "\n");
  }
  return window.patchworkBoot.clean(content.textContent.replace(/\n+/g, "\n"));
}

function jsonObject(text) {
  // A backup that was copied as text may come back with words round it.
  const start = text.search(/^\s*\{\s*"|\{\s*"format"/);
  try {
    return start < 0 ? null : JSON.parse(text.slice(start, text.lastIndexOf("}") + 1));
  } catch {
    return null;
  }
}

// A backup's games stay here until Python asks for each: all at once, they would fill its memory.
export async function readUpload(blob) {
  const text = await readText(blob);
  const found = jsonObject(text);
  const games = found?.games;
  return {
    fields: JSON.stringify(found && { ...found, games: undefined }),
    count: Array.isArray(games) && games.every((game) => typeof game === "string") ? games.length : -1,
    game: (index) => window.patchworkBoot.clean(games[index], "\ufffd"),
    // Only what is not text holds a zero, which cannot be passed to Python.
    binary: text.includes("\0"),
    text: (most) => window.patchworkBoot.clean(text.slice(0, most)),
    htmlText,
  };
}

export async function rasterize(svg, width, height) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    const png = await new Promise((done) => canvas.toBlob(done, "image/png"));
    if (!png) throw new Error("no picture");
    return new File([png], svg.name.replace(/\.svg$/, ".png"), { type: "image/png" });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
