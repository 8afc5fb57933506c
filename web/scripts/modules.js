// The page's Python, from its download into MicroPython's file system.
export const decode = (bytes) => new TextDecoder().decode(bytes);

// The layout is that of game/site/compile.mjs. It throws if the file is cut short.
export function unpack(bytes) {
  const modules = [];
  for (let at = 0; decode(bytes.subarray(at, at + 4)) !== "end"; ) {
    const [head, path, length] = decode(bytes.subarray(at, at + 80)).match(/^(.+)\n(\d+)\n/);
    modules.push([path, bytes.subarray((at += head.length), (at += Number(length)))]);
  }
  return modules;
}

// Every import probes for files that are not there, and a real Error spends 25 ms in all on their stack traces.
function FileError(errno) {
  this.name = "ErrnoError";
  this.errno = errno;
}

export function install({ FS }, modules) {
  FS.ErrnoError = FileError;
  for (const folder of new Set(modules.map(([path]) => path.replace(/\/[^/]+$/, "")))) FS.mkdirTree(`/${folder}`);
  for (const [path, content] of modules) FS.writeFile(`/${path}`, content);
}
