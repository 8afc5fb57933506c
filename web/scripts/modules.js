// The page's Python, from its download into MicroPython's file system.
const decoder = new TextDecoder();
export const decode = (bytes) => decoder.decode(bytes);

// The layout is that of game/site/compile.mjs. It throws if the file is cut short.
export function unpack(bytes) {
  const modules = [];
  for (let at = 0; decode(bytes.subarray(at, at + 4)) !== "end"; ) {
    const [head, path, length] = decode(bytes.subarray(at, at + 80)).match(/^(.+)\n(\d+)\n/);
    modules.push([path, bytes.subarray((at += head.length), (at += Number(length)))]);
  }
  return modules;
}

const [FILE, MISSING] = [0o100444, 44];

// Gives a function that installs modules. Through Emscripten's own writeFile and lookupPath, a hundred modules take a
// sixth of Python's start: each import probes for two files that are not there, and each probe parses its path.
export function installer({ FS }) {
  const nodes = new Map([["", FS.root]]);
  function add(path, mode) {
    const cut = path.lastIndexOf("/");
    const folder = path.slice(0, Math.max(cut, 0));
    const parent = nodes.get(folder) ?? add(folder, FS.root.mode);
    const node = parent.node_ops.mknod(parent, path.slice(cut + 1), mode, 0);
    nodes.set(path, node);
    return node;
  }

  // A real Error would gather a stack trace each time.
  FS.ErrnoError = function (errno) {
    Object.assign(this, { name: "ErrnoError", errno });
  };
  const lookUp = FS.lookupPath;
  FS.lookupPath = (path, options) => {
    const [, ours] = path.match(/^\/*((?:game|web)\b.*)/) ?? [];
    if (!ours) return lookUp(path, options);
    if (!nodes.has(ours)) throw new FS.ErrnoError(MISSING);
    return { path: `/${ours}`, node: nodes.get(ours) };
  };

  const encoder = new TextEncoder();
  return (modules) => {
    for (const [path, content] of modules) {
      const contents = typeof content === "string" ? encoder.encode(content) : content;
      Object.assign(add(path, FILE), { contents, usedBytes: contents.length });
    }
  };
}
