"""Write the whole static site to DIR."""

import argparse
import contextlib
import hashlib
import json
import os
from pathlib import Path

from game import PatchworkError
from game.site.assembly import Site, site
from game.site.headers import POLICY, netlify_rules, policy
from game.site.hosting import folder_address
from game.site.relays import chosen_relays

_LEDGER = ".patchwork-build.json"


def add_online_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a Nostr relay for online play, in place of the default ones (repeatable; none leaves online play out)",
    )
    parser.add_argument("--no-lobby", action="store_true", help="leave out Find an opponent, where strangers meet")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="the folder, which is made if it is missing")
    add_online_options(parser)
    parser.add_argument("--address", metavar="URL", help="where the site will be, for its picture in messengers ($URL)")


def _address(given: str | None) -> str:
    if given is not None:
        return folder_address(given)
    # Netlify sets URL. Elsewhere the variable may mean anything.
    with contextlib.suppress(PatchworkError):
        return folder_address(os.environ.get("URL", ""))
    return ""


def _check_netlify(relays: tuple[str, ...]) -> None:
    """Netlify sends the headers of netlify.toml, whose policy would block any relay that it does not name."""
    written, needed = netlify_rules()["/*"][POLICY], policy(relays)
    if os.environ.get("NETLIFY") and not _sources(needed) <= _sources(written):
        raise PatchworkError("bad_relay", f'netlify.toml would block these relays; set {POLICY} = "{needed}"')


def _sources(policy: str) -> set[str]:
    return set(policy.replace(";", " ").split())


def run(args: argparse.Namespace) -> int:
    relays, address = chosen_relays(args.relay), _address(args.address)
    _check_netlify(relays)
    files = site(relays, address, not args.no_lobby)
    write(files, args.folder)
    print(f"Wrote {len(files)} files to {args.folder}")
    return 0


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written_before(folder: Path) -> set[str]:
    """The files that an earlier build wrote, and that nobody has changed since."""
    try:
        ledger = dict(json.loads((folder / _LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()
    inside = [name for name in ledger if (folder / name).resolve().is_relative_to(folder.resolve())]
    return {
        name for name in inside if (folder / name).is_file() and _hash((folder / name).read_bytes()) == ledger[name]
    }


def write(files: Site, folder: Path) -> None:
    ours = _written_before(folder)
    for name, content in files.items():
        if name not in ours and (folder / name).exists() and (folder / name).read_bytes() != content:
            raise PatchworkError(
                "in_the_way", f"{folder / name} is not from a build; move it, or choose another folder"
            )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours - set(files):
        (folder / name).unlink()
        with contextlib.suppress(OSError):
            (folder / name).parent.rmdir()
    (folder / _LEDGER).write_text(json.dumps({name: _hash(files[name]) for name in sorted(files)}, indent=1))
