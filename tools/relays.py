"""Real Nostr relays on loopback, for the tests, the benchmark and trying online play alone.

`python -m tools.relays` runs two of them until it is interrupted, and prints the command that serves the site.
"""

import json
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PATIENCE_SECONDS = 90
_NODE_RELAY = Path(__file__).with_name("node_relay")
_PYTHON_RELAY = "from nostr_relay.cli import main; main()"
_RUST_RELAY = """
import asyncio, sys
from nostr_sdk import LocalRelayBuilder, RateLimit

async def serve(port, per_minute, work):
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port)
    builder = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=per_minute))
    relay = (builder.min_pow(work) if work else builder).build()
    await relay.run()
    await asyncio.Event().wait()

asyncio.run(serve(*map(int, sys.argv[1:])))
"""


class Relay:
    """It keeps its address when it is stopped and started again, and comes back empty."""

    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._running: tuple[subprocess.Popen[bytes], tempfile.TemporaryDirectory[str]] | None = None

    def _command(self, folder: Path) -> list[str]:
        raise NotImplementedError

    def start(self) -> None:
        folder = tempfile.TemporaryDirectory()
        log = Path(folder.name, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(self._command(Path(folder.name)), cwd=folder.name, stdout=output, stderr=output)
        self._running = process, folder
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except OSError:
                time.sleep(0.05)
        said = log.read_text()
        self.stop()
        raise RuntimeError(f"the relay did not start: {said}")

    def stop(self) -> None:
        if self._running:
            (process, folder), self._running = self._running, None
            process.kill()
            process.wait()
            folder.cleanup()

    def freeze(self, frozen: bool) -> None:
        """While it is frozen, connections stay open and nothing is answered."""
        assert self._running
        self._running[0].send_signal(signal.SIGSTOP if frozen else signal.SIGCONT)

    def __enter__(self) -> "Relay":
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class PythonRelay(Relay):
    """nostr-relay, with SQLite. It refuses dates more than an hour ahead."""

    def _command(self, folder: Path) -> list[str]:
        checks = [f"nostr_relay.validators.{name}" for name in ("is_not_too_large", "is_signed", "is_recent")]
        settings = {
            "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3", "validators": checks},
            "gunicorn": {"bind": f"127.0.0.1:{self.port}"},
            "verification": {"nip05_verification": "disabled"},
        }
        (folder / "relay.yaml").write_text(json.dumps(settings))
        return [sys.executable, "-c", _PYTHON_RELAY, "-c", "relay.yaml", "serve", "--use-uvicorn"]


class RustRelay(Relay):
    """nostr-sdk's, in memory. ``work`` is the bits of proof of work that it demands, which our events lack."""

    def __init__(self, per_minute: int = 600, work: int = 0) -> None:
        super().__init__()
        self._limits = [str(per_minute), str(work)]

    def _command(self, folder: Path) -> list[str]:
        return [sys.executable, "-c", _RUST_RELAY, str(self.port), *self._limits]


class NodeRelay(Relay):
    """@nostr-relay/core, installed on first use. ``per_minute`` is how many events it takes from all clients together.

    For a second it answers a repeated filter from its cache, and it passes new events on whatever their tags.
    """

    def __init__(self, per_minute: int = 600) -> None:
        super().__init__()
        self._per_minute = per_minute

    def _command(self, folder: Path) -> list[str]:
        if not (_NODE_RELAY / "node_modules").is_dir():
            subprocess.run(["npm", "ci"], cwd=_NODE_RELAY, check=True)
        return ["node", str(_NODE_RELAY / "relay.mjs"), str(self.port), str(self._per_minute)]


def main() -> None:
    with PythonRelay() as one, RustRelay() as other:
        print(f"python3 -m game --relay {one.url} --relay {other.url}", flush=True)
        try:
            while True:
                time.sleep(3600)
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    main()
