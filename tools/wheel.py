"""The wheel's build hook: it packs the site inside `game`, so an installed copy needs no Node and no network."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = Path(tempfile.mkdtemp())
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from game.site.assembly import assemble

        for name, content in assemble(Path(self.root)).items():
            (self.folder / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / "site" / name).write_bytes(content)
        shutil.copy(Path(self.root) / "netlify.toml", self.folder)
        shutil.copy(Path(self.root) / "web/art/fabrics-cottage.svg", self.folder / "fabrics.svg")
        build_data["force_include"][str(self.folder)] = "game/site/packed"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.folder)
