"""Set up whatever the tests need, and run them.

`--all` adds Firefox, WebKit and the long tests. `--only-set-up` runs nothing. Other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first makes no window for each visitor, so the tests take a third less time in it."""


def succeeds(*words):
    return subprocess.run([str(word) for word in words], cwd=ROOT, check=False).returncode == 0


def apt_install(*packages):
    if not shutil.which("apt-get") or os.geteuid():
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    return succeeds("apt-get", "update", "-qq") and succeeds("apt-get", "install", "-y", "-qq", *packages)


def install_packages(requirements, stamp):
    wanted = (ROOT / requirements).read_text()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("The tests need Python's venv module (on Debian: apt install python3-venv).")
    if not succeeds(PYTHON, "-m", "pip", "install", "-q", "-r", requirements):
        sys.exit("The test packages could not be installed. Check the connection.")
    stamp.write_text(wanted)


def install_browsers(everything):
    found = shutil.which(CHROMIUM_NAMES[0]) or apt_install("chromium", CHROMIUM_NAMES[0])
    found = found or any(map(shutil.which, CHROMIUM_NAMES)) or apt_install("chromium")
    if not (found or succeeds(PYTHON, "-m", "playwright", "install", "chromium")):
        sys.exit("The tests need Chromium. Install it, so that `chromium` is on the PATH.")
    others = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
    found = all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "Xvfb")))
    if everything and not (found or apt_install(*others)):
        sys.exit(f"--all needs these Debian packages: {' '.join(others)}")


def main():
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The tests need Python 3.11 or later.")
    sys.path.insert(0, str(ROOT))
    from game import PatchworkError
    from game.site import node

    try:
        node.install(ROOT)
    except PatchworkError as error:
        sys.exit(str(error))
    install_packages("tests/requirements.txt", VENV / "installed.txt")
    if "--all" in sys.argv:
        install_packages("tools/training/requirements.txt", VENV / "installed-for-all.txt")
    install_browsers("--all" in sys.argv)
    if "--only-set-up" in sys.argv:
        return
    # By default, the first worker would get all the browser tests.
    sharing = ("-n", min(4, os.cpu_count() or 1), "--dist", "worksteal")
    sys.exit(not succeeds(PYTHON, "-m", "pytest", "-q", *sharing, *sys.argv[1:]))


if __name__ == "__main__":
    main()
