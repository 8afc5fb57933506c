import gzip
import re
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest

from game import PatchworkError
from game.cli.build import write
from game.site.headers import headers_for
from game.site.sources import stripped
from tests.games import ROOT, patchwork


def test_the_build_is_reproducible(site, tmp_path):
    assert patchwork("build", tmp_path, "--relay", "none")[0] == 0
    assert {name: (tmp_path / name).read_bytes() for name in site} == site


def test_a_build_deletes_only_what_it_wrote(tmp_path):
    write({"a/old.js": b"1", "edited.js": b"1"}, tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "edited.js").write_text("mine")
    write({"new.js": b"2"}, tmp_path)
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"edited.js", "mine.txt", "new.js"}
    with pytest.raises(PatchworkError, match="not from a build"):
        write({"mine.txt": b"3"}, tmp_path)


def test_hashed_files_are_immutable_and_the_entry_points_are_revalidated(site):
    for path in site:
        caching = headers_for("/" + path).get("Cache-Control", "")
        assert ("immutable" in caching) == bool(re.match(r"assets/[\w-]+\.[0-9a-f]{10}[./]", path)), path
    assert {headers_for(path)["Cache-Control"] for path in ("/", "/index.html", "/sw.js", "/embed.js")} == {"no-cache"}
    assert headers_for("/assets/a.wasm")["Content-Type"] == "application/wasm"
    assert "'unsafe-" not in headers_for("/")["Content-Security-Policy"]


def test_the_first_load_is_under_450_kb_gzipped(site):
    first = r"index|assets/(boot|runtime|style|micropython|page|en|fabrics-cottage|icon|worker)\."
    assert (
        250_000 < sum(len(gzip.compress(content)) for path, content in site.items() if re.match(first, path)) < 450_000
    )


def test_the_site_carries_its_runtimes_licences(site):
    assert re.findall("===== (.*) =====", site["licences.txt"].decode())[:4] == [
        "MicroPython",
        "Pyodide",
        "Python",
        "@pyscript/core",
    ]


def test_stripping_keeps_only_what_runs():
    source = 'def f(x: "A") -> int:\n  "Doc."\nif TYPE_CHECKING:\n  import x\na: str = f"{{{a!r:>{n}}}}"  # gone'
    assert stripped(source) == "def f(x):\n    pass\na = '{{{!r:>{}}}}'.format(a, n)"


@contextmanager
def serving(*command, relay="none", **options):
    with subprocess.Popen(
        [*command, "--port", "0", "--no-browser", "--relay", relay], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


def fetch(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()


def test_the_play_command_serves_the_site(site):
    with serving(sys.executable, "-m", "game", cwd=ROOT) as url:
        assert fetch(url + "?opponent=human") == site["index.html"]


def test_a_missing_node_gets_one_clear_line():
    done = subprocess.run(
        [sys.executable, "-m", "game"], cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs Node" in done.stderr


@pytest.mark.long
def test_a_wheel_from_a_git_url_serves_the_game_without_a_checkout_or_node(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    pip = tmp_path / "env/bin/pip"
    subprocess.run([pip, "wheel", "-q", "--no-cache-dir", "-w", tmp_path, f"git+{ROOT.as_uri()}"], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == {"game"}
    subprocess.run([pip, "install", "-q", "--no-index", wheel], check=True)
    with serving(tmp_path / "env/bin/patchwork", cwd=tmp_path, env={"PATH": ""}) as url:
        wasm = re.search(r"assets/micropython\.\w+\.wasm", fetch(url).decode())[0]
        assert fetch(url + wasm).startswith(b"\0asm")
