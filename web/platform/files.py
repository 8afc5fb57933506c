"""Files and text coming in and going out: uploads, downloads, the clipboard and the device's share sheet."""

import json

from game.records.escapes import unescaped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from web.platform.bridge import Bridge, Js
    from web.platform.loop import Action

_DOWNLOAD_LASTS_MS = 60_000


class Upload:
    """What was read of a file. The browser parses JSON, and keeps a backup's games until each is asked for."""

    def __init__(self, read: "Js") -> None:
        self._read = read
        self.fields: dict[str, Any] | None = json.loads(read.fields)
        """The JSON object in it, without its `games`, or None if it is no JSON object."""
        self.game_count = int(read.count)
        """How many texts `games` holds, or -1 if it is no list of texts."""

    def games(self) -> "Iterator[str]":
        for index in range(self.game_count):
            yield str(self._read.game(index))

    def content(self, most: int) -> bytes:
        """The start of its text, unescaped, as UTF-8. A letter that the browser could not read is U+FFFD."""
        if self._read.binary:
            return b"\0"
        return unescaped(str(self._read.text(most + 1)), lambda html: str(self._read.htmlText(html))).encode()


class FileWriter:
    """A file being written. The browser holds the pieces, so a long one does not fill Python's memory."""

    def __init__(self, bridge: "Bridge", name: str, kind: str) -> None:
        self._bridge, self.name, self._kind = bridge, name, kind
        self._pieces = bridge.window.Array.of()

    def write(self, piece: str) -> None:
        self._pieces.push(piece)

    def text(self) -> str:
        return str(self._pieces.join(""))

    def file(self) -> "Js":
        return self._bridge.window.File.new(self._pieces, self.name, self._bridge.plain_object({"type": self._kind}))


class Files:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, self._window = bridge, bridge.window

    def from_text(self, text: str) -> "Js":
        return self._window.Blob.new(self._window.Array.of(text))

    def name_of(self, blob: "Js") -> str:
        """Pasted text has none."""
        return str(self._bridge.boot.clean(self._bridge.attempt(blob, "name") or ""))

    def is_longer(self, blob: "Js", most: int) -> bool:
        return not 0 <= blob.size <= most or blob.slice(most).size != 0

    def read(self, blob: "Js", done: "Callable[[Upload], object]", failed: "Action") -> None:
        self._bridge.then(self._bridge.boot.readUpload(blob), lambda read: done(Upload(read)), lambda error: failed())

    def draft(self, name: str, kind: str) -> FileWriter:
        return FileWriter(self._bridge, name, kind)

    def downloads(self) -> bool:
        """False in the browser inside an app, which drops a download without a word."""
        return not self._bridge.boot.inApp

    def download(self, draft: FileWriter) -> None:
        self._download(draft.file())

    def _download(self, file: "Js") -> None:
        link = self._bridge.document.createElement("a")
        address = link.href = self._window.URL.createObjectURL(file)
        link.download = file.name
        link.click()
        self._window.setTimeout(self._window.URL.revokeObjectURL.bind(self._window.URL, address), _DOWNLOAD_LASTS_MS)

    def give_picture(self, svg: FileWriter, size: "tuple[int, int] | None", failed: "Action") -> None:
        """Hands a picture to the share sheet on a phone, and downloads it elsewhere. With a size, it becomes a PNG."""
        bridge = self._bridge

        def give(file: "Js") -> None:
            data = bridge.plain_object({})
            data.files = self._window.Array.of(file)
            touch = self._window.matchMedia("(pointer: coarse)").matches
            if touch and bridge.attempt(self._window, "navigator.canShare", data):
                self._share(data, lambda: self._download(file) if self.downloads() else failed())
            else:
                self._download(file) if self.downloads() else failed()

        if size:
            bridge.then(bridge.boot.rasterize(svg.file(), size[0], size[1]), give, lambda error: failed())
        else:
            give(svg.file())

    def shares(self) -> bool:
        return hasattr(self._window.navigator, "share")

    def share_link(self, address: str, refused: "Action") -> None:
        self._share(self._bridge.plain_object({"url": address}), refused)

    def _share(self, data: "Js", refused: "Action") -> None:
        def failed(error: "Js") -> None:
            # The person's own "cancel" is no refusal.
            if self._bridge.attempt(error, "name") != "AbortError":
                refused()

        sharing = self._bridge.attempt(self._window, "navigator.share", data)
        self._bridge.then(sharing, lambda _: None, failed) if sharing else refused()

    def copy(self, field: str, text: str, done: "Callable[[bool], object]") -> None:
        """Selects the field that shows the text, copies it, and says whether that worked."""
        bridge = self._bridge
        bridge.attempt(bridge.document.getElementById(field), "select")

        def by_command(error: object = None) -> None:
            done(bool(bridge.attempt(self._window, "document.execCommand", "copy")))

        writing = bridge.attempt(self._window, "navigator.clipboard.writeText", text)
        bridge.then(writing, lambda _: done(True), by_command) if writing else by_command()

    def qr_code(self, address: str, drawn: "Callable[[str], object]") -> None:
        """Gives SVG. An address too long for any QR code gets none."""
        bridge = self._bridge

        def arrived(library: "Js") -> None:
            drawn(bridge.attempt(library, "renderSVG", address, bridge.plain_object({"border": 3})) or "")

        bridge.then(bridge.boot.importAsset("qr.js"), arrived, lambda error: None)
