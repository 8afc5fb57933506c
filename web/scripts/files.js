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

function jsonObject(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2)] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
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
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const found = jsonObject(bytes);
  const games = found?.games;
  return {
    fields: JSON.stringify(found && { ...found, games: undefined }),
    count: Array.isArray(games) && games.every((game) => typeof game === "string") ? games.length : -1,
    game: (index) => window.patchworkBoot.clean(games[index], "\ufffd"),
    hex: (most) => Array.from(bytes.subarray(0, most), (byte) => (byte + 256).toString(16).slice(1)).join(""),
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
