"""Sharing a game as a link, a file, an embed or a picture."""

from web.features.share.dialog import ShareDialog

create = ShareDialog
