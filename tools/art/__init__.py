"""Draws the fabrics, the patches and the icons. Run it with ``python -m tools.art``."""
