"""Saves, backups and settings: the only code that writes them. See docs/reference/storage.md."""
