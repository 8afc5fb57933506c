"""The whole site, as a map from path to content. The same sources always give the same bytes."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

from game.rules.track import LAST_SPACE
from game.site import bundles, cover, node
from game.site.folders import CHECKOUT as CHECKOUT
from game.site.folders import PACKED, files_in
from game.site.hosting import Site as Site
from game.site.hosting import digest, hosted, inline_json
from game.site.licences import licences
from game.site.routes import features
from game.site.sources import bundle
from game.site.texts import catalogues
from game.site.track import track

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"


def site(relays: Sequence[str] = (), address: str = "", lobby: bool = True) -> Site:
    if PACKED.is_dir():
        folder = PACKED / "site"
        packed = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder, "**/*")}
        return hosted(packed, relays, address, lobby)
    return assemble(CHECKOUT, relays, address, lobby)


def _filled(template: Path, values: dict[str, str]) -> bytes:
    text = re.sub(r"<!--.*?-->\n", "", template.read_text(encoding="utf-8"))
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda found: values[found[1]], text).encode()


def _pyodide(root: Path, modules: Path) -> Site:
    files = {name: (modules / "pyodide" / name).read_bytes() for name in _PYODIDE}
    library = node.standard_library(root, bundles.libraries(root, bundles.worker(root)))
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {"python_stdlib.bin": library, "pyodide-lock.json": inline_json(lock).encode()}


def _scripts(root: Path, pyodide: Site) -> tuple[Site, set[str]]:
    def module(entry: str, **define: str) -> dict[str, object]:
        return {"entryPoints": [entry], "format": "esm", "define": define}

    def sheet(paths: list[Path]) -> dict[str, object]:
        imports = "".join(f'@import "./{path.relative_to(root).as_posix()}";' for path in paths)
        return {"stdin": {"contents": imports, "loader": "css", "resolveDir": str(root)}}

    described = {name: {"hash": digest(data), "size": len(data)} for name, data in pyodide.items()}
    # The loader refuses browsers by their names, and takes an Android WebView's "Version/4.0" for Safari 4.
    loader = module(f"node_modules/{_MICROPYTHON}/micropython.mjs", navigator="undefined") | {"bundle": False}
    first = features(root, first_download=True)
    own = files_in(root / "web/features", "*/*.css")
    jobs: dict[str, dict[str, object]] = {
        # Browsers that are too old for the game must still read this one, which tells them so.
        "boot.js": {"entryPoints": ["web/scripts/boot.js"], "target": "es2017", "supported": {"dynamic-import": True}},
        # PyScript opens a database that we never use, which fails loudly wherever storage is blocked.
        "runtime.js": module("web/scripts/runtime.js", indexedDB="patchworkBoot.noDatabase"),
        "worker.js": module("web/scripts/worker.js", PYODIDE_FILES=inline_json(described)),
        "online.js": module("web/scripts/online.js"),
        "qr.js": module("node_modules/uqr/dist/index.mjs"),
        "micropython.mjs": loader,
        "style.css": sheet([root / "web/styles/index.css", *(path for path in own if path.parent.name in first)]),
        "extras.css": sheet([path for path in own if path.parent.name not in first]),
        **{name: {"entryPoints": [f"web/scripts/{name}"]} for name in ("embed.js", "sw.js")},
    }
    scripts, sources = node.bundled(root, jobs)
    scripts["style.css"] += "".join(f'[data-n="{number}"]{{--n:{number}}}' for number in range(LAST_SPACE + 1)).encode()
    for name in ("style.css", "extras.css"):
        scripts[name] += b"/*end*/"  # By this, boot.js knows a sheet that was cut short.
    return scripts, {source for source in sources if _MICROPYTHON not in source}


def _assets(root: Path, modules: Path, texts: dict[str, dict[str, str]]) -> Site:
    return {
        "page.bin": node.compiled(root, bundle(root, bundles.page(root))),
        "extras.json": bundle(root, bundles.extras(root)),
        "worker.json": bundle(root, bundles.worker(root)),
        "weights.bin": (root / "game/computer/weights.bin").read_bytes(),
        **{f"puzzles/{path.name}": path.read_bytes() for path in files_in(root / "web/puzzles", "*.json")},
        "micropython.wasm": (modules / _MICROPYTHON / "micropython.wasm").read_bytes(),
        **{f"{lang}.json": inline_json(catalogue).encode() for lang, catalogue in texts.items()},
        **{f"{lang}-first.json": inline_json(some).encode() for lang, some in catalogues(root, True).items()},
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


def _integrity(files: Site) -> dict[str, str]:
    return {path: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode() for path, data in files.items()}


def assemble(root: Path, relays: Sequence[str] = (), address: str = "", lobby: bool = True) -> Site:
    """Without relays, the site has no online play. The commands supply the default ones."""
    modules = node.install(root)
    texts = catalogues(root)
    pyodide = _pyodide(root, modules)
    scripts, sources = _scripts(root, pyodide)
    embed, service_worker = scripts.pop("embed.js"), scripts.pop("sw.js")
    assets = scripts | _assets(root, modules, texts)
    paths = {name: f"assets/{Path(name).stem}.{digest(data)}{Path(name).suffix}" for name, data in assets.items()}
    files = {paths[name]: data for name, data in assets.items()}

    folder = f"assets/pyodide.{digest(b''.join(pyodide.values()))}"
    engine = {f"{folder}/{name}": data for name, data in pyodide.items()}
    paths["pyodide.mjs"] = f"{folder}/pyodide.mjs"

    fabrics = sorted((name[8:-4] for name in assets if name.startswith("fabrics-")), key=lambda name: name != "cottage")
    release = {
        "preview": paths["preview.jpg"],
        "assets": paths,
        "fabrics": fabrics,
        "imports": bundles.start_up(root),
        "languages": {lang: catalogue["language"] for lang, catalogue in texts.items()},
        "cover": {lang: {key: catalogue[key] for key in cover.words(root)} for lang, catalogue in texts.items()},
        "troubles": {
            lang: {key.removeprefix("trouble."): text for key, text in catalogue.items() if key.startswith("trouble.")}
            for lang, catalogue in texts.items()
        },
    }
    values = {
        **paths,
        "release": inline_json(release),
        "icons": (root / "web/art/icons.svg").read_text(encoding="utf-8"),
        "cover": _filled(root / "web/features/home/cover.html", {**cover.quilt(), "menu": cover.menu(root)}).decode(),
        "table": _filled(root / "web/table/table.html", {"track": track()}).decode(),
        "config": inline_json(tomllib.loads((root / "pyscript.toml").read_text(encoding="utf-8"))),
    }
    offline = {path: data for path, data in files.items() if path != paths["preview.jpg"]}
    listing = {"files": _integrity(offline), "engine": _integrity(engine)}
    built = {
        **files,
        **engine,
        "embed.js": embed,
        "example.html": _filled(root / "web/example.html", paths),
        "licences.txt": licences(root, sources, assets["micropython.wasm"] + pyodide["pyodide.asm.wasm"]),
        "manifest.webmanifest": _manifest(paths),
        "index.html": _filled(root / "index.html", values),
        "sw.js": f"\nconst RELEASE={inline_json(listing)};\n".encode() + service_worker,
    }
    return hosted(built, relays, address, lobby)
