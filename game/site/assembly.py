"""The whole site, as a map from path to content. The same sources always give the same bytes."""

import base64
import hashlib
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

from game.site import bundles, node
from game.site.folders import CHECKOUT as CHECKOUT
from game.site.folders import PACKED, files_in
from game.site.hosting import Site as Site
from game.site.hosting import digest, hosted, inline_json
from game.site.sources import bundle
from game.site.tape import tape
from game.site.texts import catalogues
from game.track import LAST_SPACE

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


def site(relays: Sequence[str] = (), address: str = "") -> Site:
    if PACKED.is_dir():
        folder = PACKED / "site"
        packed = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder, "**/*")}
        return hosted(packed, relays, address)
    return assemble(CHECKOUT, relays, address)


def _filled(template: Path, values: dict[str, str]) -> bytes:
    text = re.sub(r"<!--.*?-->\n", "", template.read_text(encoding="utf-8"))
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda found: values[found[1]], text).encode()


def _assets(root: Path, modules: Path, texts: dict[str, dict[str, str]], pyodide: Site) -> Site:
    micropython = modules / "@micropython/micropython-webassembly-pyscript"
    # PyScript's editor, terminal and archive readers load on demand, and the page never asks for them.
    chunks = sorted((modules / "@pyscript/core/dist").glob("*.js"))
    unused = [f"--external:./{chunk.name}" for chunk in chunks if not chunk.name.startswith(("core", "error"))]
    # PyScript opens a database that we never use, which fails loudly wherever storage is blocked.
    unused.append("--define:indexedDB=patchworkBoot.noDatabase")
    described = {name: {"hash": digest(data), "size": len(data)} for name, data in pyodide.items()}
    pyodide_files = f"--define:PYODIDE_FILES={inline_json(described)}"
    rebuilt = (root / "web/screens").is_dir()
    puzzles = next(path for path in (root / "web/puzzles.json", root / "web/coach/puzzles.json") if path.exists())
    numbers = "".join(f'[data-n="{number}"]{{--n:{number}}}' for number in range(LAST_SPACE + 1))
    return {
        "boot.js": node.minified(root, "web/scripts/boot.js"),
        "runtime.js": node.minified(root, "web/scripts/runtime.js", "--bundle", "--format=esm", *unused),
        "worker.js": node.minified(root, "web/scripts/worker.js", "--bundle", "--format=esm", pyodide_files),
        **{
            path.name: node.minified(root, str(path), "--bundle", "--format=esm")
            for path in files_in(root / "web/scripts", "online.js")
        },
        "qr.js": node.minified(root, "node_modules/uqr/dist/index.mjs"),
        "style.css": node.minified(root, "web/styles/index.css", "--bundle") + numbers.encode(),
        "page.bin": node.compiled(root, bundle(root, bundles.page(root) if rebuilt else _PAGE)),
        "extras.json": bundle(root, bundles.extras(root) if rebuilt else _EXTRAS),
        "worker.json": bundle(root, bundles.worker(root)),
        "weights.bin": (root / "game/computer/weights.bin").read_bytes(),
        "puzzles.json": puzzles.read_bytes(),
        # The loader refuses browsers by their names, and takes an Android WebView's "Version/4.0" for Safari 4.
        "micropython.mjs": node.minified(root, str(micropython / "micropython.mjs"), "--define:navigator=undefined"),
        "micropython.wasm": (micropython / "micropython.wasm").read_bytes(),
        **{f"{lang}.json": inline_json(catalogue).encode() for lang, catalogue in texts.items()},
        **{path.name: path.read_bytes() for path in files_in(root / "web/art", "*") if path.name != "icons.svg"},
    }


def _manifest(paths: dict[str, str]) -> bytes:
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": "#e9d3ae", "theme_color": "#7c3a3a"}
    app = {"name": "Patchwork", "short_name": "Patchwork", "start_url": ".", "scope": ".", "display": "standalone"}
    return inline_json({**app, **colours, "icons": icons}).encode()


def _licences(root: Path, modules: Path) -> bytes:
    files = files_in(root / "web/licences", "*.txt")
    files += [modules / package / "LICENSE" for package in ("@pyscript/core", "morphdom", "uqr")]
    titles = [path.parent.relative_to(modules).as_posix() if path.name == "LICENSE" else path.stem for path in files]
    parts = [
        f"===== {title} =====\n\n{path.read_text(encoding='utf-8')}" for title, path in zip(titles, files, strict=True)
    ]
    return "\n\n".join(parts).encode()


def _integrity(files: Site) -> dict[str, str]:
    return {path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode() for path, data in files.items()}


def assemble(root: Path, relays: Sequence[str] = (), address: str = "") -> Site:
    """Without relays, the site has no online play. The commands supply the default ones."""
    modules = node.install(root)
    texts = catalogues(root)
    pyodide = {name: (modules / "pyodide" / name).read_bytes() for name in _PYODIDE}
    assets = _assets(root, modules, texts, pyodide)
    paths = {name: f"assets/{Path(name).stem}.{digest(data)}{Path(name).suffix}" for name, data in assets.items()}
    files = {paths[name]: data for name, data in assets.items()}

    folder = f"assets/pyodide.{digest(b''.join(pyodide.values()))}"
    engine = {f"{folder}/{name}": data for name, data in pyodide.items()}
    paths["pyodide.mjs"] = f"{folder}/pyodide.mjs"

    fabrics = sorted((name[8:-4] for name in assets if name.startswith("fabrics-")), key=lambda name: name != "cottage")
    release = {
        "preview": paths["icon-512.png"],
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
        "release": inline_json(release),
        "preloads": "\n".join(preloads),
        "icons": (root / "web/art/icons.svg").read_text(encoding="utf-8"),
        "table": _filled(root / "web/table/table.html", {"tape": tape()}).decode(),
        "config": inline_json(tomllib.loads((root / "pyscript.toml").read_text(encoding="utf-8"))),
    }
    listing = {"files": _integrity(files), "engine": _integrity(engine)}
    built = {
        **files,
        **engine,
        "embed.js": node.minified(root, "web/scripts/embed.js"),
        "example.html": _filled(root / "web/example.html", paths),
        "licences.txt": _licences(root, modules),
        "manifest.webmanifest": _manifest(paths),
        "index.html": _filled(root / "index.html", values),
        "sw.js": f"\nconst RELEASE={inline_json(listing)};\n".encode() + node.minified(root, "web/scripts/sw.js"),
    }
    return hosted(built, relays, address)
