import base64
import gzip
import hashlib
import io
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest

from game import PatchworkError
from game.cli.build import write
from game.site.assembly import assemble
from game.site.headers import headers_for
from game.site.hosting import hosted
from game.site.sources import stripped
from tests.support.games import ROOT, patchwork
from tests.support.sources import copy_of_the_sources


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


def test_the_policy_names_the_pages_own_script_and_style(site):
    inline = re.findall(rb"<(script|style)>(.*?)</", site["index.html"], re.S)
    assert len(inline) == 2
    for kind, text in inline:
        wanted = f"{kind.decode()}-src 'self' 'sha256-{base64.b64encode(hashlib.sha256(text).digest()).decode()}'"
        assert wanted in headers_for("/")["Content-Security-Policy"], f"netlify.toml needs {wanted}"


def test_a_shared_link_has_a_picture_at_the_address_that_netlify_supplies(site, tmp_path, monkeypatch):
    monkeypatch.setenv("URL", "https://quilts.example")
    assert patchwork("build", tmp_path, "--relay", "none")[0] == 0
    tags = dict(re.findall(r'<meta property="og:(.*?)" content="(.*?)">', (tmp_path / "index.html").read_text("utf-8")))
    assert tags.keys() >= {"title", "description", "image:alt"}
    assert tags["url"] == "https://quilts.example/"
    picture = (tmp_path / tags["image"].removeprefix(tags["url"])).read_bytes()
    # WhatsApp leaves out a larger one.
    assert picture.startswith(b"\xff\xd8") and len(picture) < 300_000
    moved = hosted(site, (), "https://example.com/games/index.html")["index.html"]
    assert b'content="https://example.com/games/assets/preview.' in moved


def test_the_first_load_is_under_450_kb_gzipped(site):
    first = r"index|assets/(boot|runtime|style|micropython|page|en|fabrics-cottage|icon|worker)\."
    assert (
        250_000 < sum(len(gzip.compress(content)) for path, content in site.items() if re.match(first, path)) < 450_000
    )


def test_pyodide_is_under_4_5_mb_gzipped_and_its_library_is_compiled(site):
    files = {path.rpartition("/")[2]: content for path, content in site.items() if "/pyodide." in path}
    assert 3_000_000 < sum(len(gzip.compress(content, 6)) for content in files.values()) < 4_500_000
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(files["python_stdlib.bin"]))).namelist()
    assert "json/__init__.pyc" in names
    assert [name for name in names if not name.endswith(".pyc") or name.startswith("unittest")] == []


def test_the_licences_are_those_of_what_ships(site):
    listed = {
        title.rstrip("0123456789.").strip() for title in re.findall("===== (.*) =====", site["licences.txt"].decode())
    }
    inside_pyscript, online = {"polyscript", "codedent", "sticky-module"}, {"nostr-tools", "@noble/curves", "uqr"}
    assert listed >= {"@pyscript/core", "morphdom"} | inside_pyscript | online
    assert not listed & {"esbuild", "axe-core", "ws"}
    for words in (b"Lance Ellinghouse", b"github.com/hoodmane/hiwire", b"Neither the name Facebook, nor Meta"):
        assert words in site["licences.txt"]
    # An entry that is no longer found has either left its interpreter or changed its mark.
    for name in tomllib.loads((ROOT / "web/licences/interpreters.toml").read_text("utf-8")):
        assert f"===== {name} =====".encode() in site["licences.txt"]


def test_what_file_managers_leave_behind_changes_nothing(site, tmp_path):
    root = copy_of_the_sources(tmp_path)
    for folder in [root / "web", *(path for path in (root / "web").rglob("*") if path.is_dir())]:
        for name in (".DS_Store", "Thumbs.db", "._page.json", "._main.py", "._MIT.txt"):
            (folder / name).write_bytes(b"\0\5\x16\7\xff")
    assert assemble(root) == site


@pytest.mark.long
def test_what_the_build_remembers_is_what_it_would_make_again(site):
    shutil.rmtree(ROOT / "node_modules/.cache/patchwork")
    assert assemble(ROOT) == site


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
    (wheel,) = tmp_path.glob("patchwork*.whl")
    assert {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == {"game"}
    subprocess.run([pip, "install", "-q", "--no-index", "--find-links", tmp_path, wheel], check=True)
    with serving(tmp_path / "env/bin/patchwork", cwd=tmp_path, env={"PATH": ""}) as url:
        wasm = re.search(r"assets/micropython\.\w+\.wasm", fetch(url).decode())[0]
        assert fetch(url + wasm).startswith(b"\0asm")
