"""Serve the game on this computer only, and open it."""

import argparse
import errno
import threading
import webbrowser

from game import PatchworkError
from game.cli.build import add_online_options
from game.cli.numbers import whole_number
from game.site.assembly import Site, site
from game.site.relays import chosen_relays
from game.site.server import Server

# A browser keeps saved games for each port apart, so the port stays the same from one run to the next.
_PORT = 8053


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N", help=f"the port ({_PORT}; 0 for any)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_online_options(parser)


def _listen(files: Site, port: int | None) -> Server:
    try:
        return Server(files, _PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise PatchworkError("bad_port", f"cannot serve on port {port or _PORT}: {error.strerror}") from None
    print(f"Port {_PORT} is in use. Games saved there will not show on this other port.")
    return Server(files)


def run(args: argparse.Namespace) -> int:
    with _listen(site(chosen_relays(args.relay), lobby=not args.no_lobby), args.port) as server:
        print(f"Patchwork is at {server.url} (Ctrl+C stops it)", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
    return 0
