"""A copy of the checkout that a test may change."""

import shutil

from tests.support.games import ROOT


def copy_of_the_sources(root):
    for name in ("game", "web"):
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "package.json", "package-lock.json", "LICENSE"):
        shutil.copy(ROOT / name, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    return root
