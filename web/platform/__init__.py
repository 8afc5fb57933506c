"""The browser. Nothing outside this folder touches JavaScript, so tests/page/ can hand in a fake of it."""
