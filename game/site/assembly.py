"""The whole site, as a map from path to content. The same sources always give the same bytes."""

import base64
import hashlib
import json
import re
import tomllib
from pathlib import Path

from game.site import bundles, node
from game.site.sources import bundle
from game.site.tape import tape
from game.site.texts import catalogues
from game.track import LAST_SPACE

Site = dict[str, bytes]

CHECKOUT = Path(__file__).parents[2]
PACKED = Path(__file__).parent / "packed"
"""Where a wheel carries the built site and its headers."""

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# What a game needs comes first, compiled. My games and the coach follow once the page takes input.
_PAGE = [
    "game/*.py",
    "game/records/*.py",
    "game/computer/__init__.py",
    "game/computer/thought.py",
    "web/*.py",
    "web/table/*.py",
    "web/play/*.py",
]
_EXTRAS = [
    "game/coach/__init__.py",
    "game/coach/setups.py",
    "game/coach/verdicts.py",
    "web/library/*.py",
    "web/coach/*.py",
]
_PRELOADS = {"micropython.mjs": "", "runtime.js": "", "micropython.wasm": "fetch", "page.bin": "fetch"}


def site() -> Site:
    if PACKED.is_dir():
        folder = PACKED / "site"
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return assemble(CHECKOUT)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _filled(template: Path, values: dict[str, str]) -> bytes:
    text = re.sub(r"<!--.*?-->\n", "", template.read_text(encoding="utf-8"))
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda found: values[found[1]], text).encode()


def _assets(root: Path, modules: Path, texts: dict[str, dict[str, str]]) -> Site:
    micropython = modules / "@micropython/micropython-webassembly-pyscript"
    # PyScript's editor, terminal and archive readers load on demand, and the page never asks for them.
    chunks = sorted((modules / "@pyscript/core/dist").glob("*.js"))
    unused = [f"--external:./{chunk.name}" for chunk in chunks if not chunk.name.startswith(("core", "error"))]
    # PyScript opens a database that we never use, which fails loudly wherever storage is blocked.
    unused.append("--define:indexedDB=patchworkBoot.noDatabase")
    rebuilt = (root / "web/screens").is_dir()
    puzzles = next(path for path in (root / "web/puzzles.json", root / "web/coach/puzzles.json") if path.exists())
    numbers = "".join(f'[data-n="{number}"]{{--n:{number}}}' for number in range(LAST_SPACE + 1))
    return {
        "boot.js": node.minified(root, "web/scripts/boot.js"),
        "runtime.js": node.minified(root, "web/scripts/runtime.js", "--bundle", "--format=esm", *unused),
        "worker.js": node.minified(root, "web/scripts/worker.js"),
        "qr.js": node.minified(root, "node_modules/uqr/dist/index.mjs"),
        "style.css": node.minified(root, "web/styles/index.css", "--bundle") + numbers.encode(),
        "page.bin": node.compiled(root, bundle(root, bundles.page(root) if rebuilt else _PAGE)),
        "extras.json": bundle(root, bundles.extras(root) if rebuilt else _EXTRAS),
        "worker.json": bundle(root, bundles.worker(root)),
        "weights.bin": (root / "game/computer/weights.bin").read_bytes(),
        "puzzles.json": puzzles.read_bytes(),
        **{name: (micropython / name).read_bytes() for name in ("micropython.mjs", "micropython.wasm")},
        **{f"{lang}.json": _json(catalogue).encode() for lang, catalogue in texts.items()},
        **{path.name: path.read_bytes() for path in sorted((root / "web/art").iterdir()) if path.name != "icons.svg"},
    }


def _manifest(paths: dict[str, str]) -> bytes:
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": "#e9d3ae", "theme_color": "#7c3a3a"}
    app = {"name": "Patchwork", "short_name": "Patchwork", "start_url": ".", "scope": ".", "display": "standalone"}
    return _json({**app, **colours, "icons": icons}).encode()


def _licences(root: Path, modules: Path) -> bytes:
    files = [*sorted((root / "web/licences").iterdir())]
    files += [modules / package / "LICENSE" for package in ("@pyscript/core", "morphdom", "uqr")]
    titles = [path.parent.relative_to(modules).as_posix() if path.name == "LICENSE" else path.stem for path in files]
    parts = [
        f"===== {title} =====\n\n{path.read_text(encoding='utf-8')}" for title, path in zip(titles, files, strict=True)
    ]
    return "\n\n".join(parts).encode()


def _integrity(files: Site) -> dict[str, str]:
    return {path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode() for path, data in files.items()}


def assemble(root: Path) -> Site:
    modules = node.install(root)
    texts = catalogues(root)
    assets = _assets(root, modules, texts)
    paths = {name: f"assets/{Path(name).stem}.{_digest(data)}{Path(name).suffix}" for name, data in assets.items()}
    files = {paths[name]: data for name, data in assets.items()}

    pyodide = {name: (modules / "pyodide" / name).read_bytes() for name in _PYODIDE}
    folder = f"assets/pyodide.{_digest(b''.join(pyodide.values()))}"
    engine = {f"{folder}/{name}": data for name, data in pyodide.items()}
    paths["pyodide.mjs"] = f"{folder}/pyodide.mjs"

    fabrics = sorted((name[8:-4] for name in assets if name.startswith("fabrics-")), key=lambda name: name != "cottage")
    release = {
        "version": "{{version}}",
        "assets": paths,
        "engineBytes": sum(len(data) for name, data in pyodide.items() if not name.endswith(".mjs")),
        "fabrics": fabrics,
        "languages": {lang: catalogue["language"] for lang, catalogue in texts.items()},
        "troubles": {
            lang: {key.removeprefix("trouble."): text for key, text in catalogue.items() if key.startswith("trouble.")}
            for lang, catalogue in texts.items()
        },
    }
    preloads = [
        f'<link rel="preload" as="{kind}" crossorigin href="{paths[name]}">'
        if kind
        else f'<link rel="modulepreload" href="{paths[name]}">'
        for name, kind in _PRELOADS.items()
    ]
    values = {
        **paths,
        "release": _json(release),
        "preloads": "\n".join(preloads),
        "icons": (root / "web/art/icons.svg").read_text(encoding="utf-8"),
        "table": _filled(root / "web/table/table.html", {"tape": tape()}).decode(),
        "config": _json(tomllib.loads((root / "pyscript.toml").read_text(encoding="utf-8"))),
    }
    page, worker = _filled(root / "index.html", values), node.minified(root, "web/scripts/sw.js")
    version = _digest(page + worker)
    listing = {"version": version, "files": _integrity(files), "engine": _integrity(engine)}
    return {
        **files,
        **engine,
        "embed.js": node.minified(root, "web/scripts/embed.js"),
        "example.html": _filled(root / "web/example.html", paths),
        "licences.txt": _licences(root, modules),
        "manifest.webmanifest": _manifest(paths),
        "index.html": page.replace(b"{{version}}", version.encode()),
        "sw.js": f"const RELEASE={_json(listing)};\n".encode() + worker,
    }
