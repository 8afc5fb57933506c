"""A quilt as a picture to keep or send."""

from web.browser import attempt, by_id, document, matches, plain_object, window
from web.library.files import as_file, download, file_name
from web.table.drawing import placed, sewn_by
from web.words import escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js
    from web.mode import Mode

_WIDTH, _HEIGHT = 1200, 1400


def drawing(mode: "Mode", player: int) -> str:
    fabrics = window.XMLSerializer.new().serializeToString(by_id("fabrics").querySelector("defs"))
    patches = "".join([placed(move) for move in sewn_by(mode.game, player, mode.shown)])
    name = mode.name(player).replace("\ufffe", "").replace("\uffff", "")
    name = escape(name if len(name) <= 26 else name[:25] + "…")
    lines = "".join([f"M{at} 0v180M0 {at}h180" for at in range(20, 180, 20)])
    caption = text("picture.caption", score=mode.position.scores[player])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}"'
        f' height="{_HEIGHT}" viewBox="-30 -28 240 280">{fabrics}'
        '<path d="M-30-28h240v280H-30z" fill="#f3e6cd"/>'
        '<rect x="-8" y="-6" width="198" height="198" rx="6" opacity=".18"/>'
        f'<rect x="-9" y="-9" width="198" height="198" rx="6" fill="{("#a63d3f", "#27686f")[player]}"/>'
        '<rect x="-4.5" y="-4.5" width="189" height="189" rx="3" fill="none"'
        ' stroke="#fff6e2" stroke-width=".7" stroke-dasharray="3 2"/>'
        '<path d="M0 0h180v180H0z" fill="#efe4cf"/>'
        f'<path d="{lines}" stroke="#c9b893" stroke-width=".5" stroke-dasharray="2 2"/>{patches}'
        '<g font-family="Palatino, Georgia, serif" text-anchor="middle" fill="#3b2a1e">'
        f'<text x="90" y="216" font-size="13">{name}</text>'
        f'<text x="90" y="232" font-size="8">{caption}</text></g></svg>'
    )


def _deliver(file: "Js") -> None:
    data = plain_object({})
    data.files = window.Array.of(file)
    if matches("(pointer: coarse)") and attempt(window, "navigator.canShare", data):
        window.navigator.share(data).catch(lambda error: None if error.name == "AbortError" else download(file))
    else:
        download(file)


def save(app: "App", arg: str) -> None:
    player, kind = int(arg[0]), arg[2:]
    name = file_name(app.mode.name(player), kind)
    svg = as_file(drawing(app.mode, player), name, "image/svg+xml")
    if kind == "svg":
        _deliver(svg)
        return
    image, canvas = document.createElement("img"), document.createElement("canvas")

    def loaded(event: object) -> None:
        canvas.width, canvas.height = _WIDTH, _HEIGHT
        canvas.getContext("2d").drawImage(image, 0, 0)
        window.URL.revokeObjectURL(image.src)
        canvas.toBlob(lambda blob: _deliver(as_file(blob, name, "image/png")))

    image.onload, image.onerror = loaded, lambda event: app.notices.tell("error", say("error.picture"))
    image.src = window.URL.createObjectURL(svg)
