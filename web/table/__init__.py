"""The table: what is drawn on it, and the hands and keys that move its patches."""
