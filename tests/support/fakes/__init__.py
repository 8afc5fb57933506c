"""Stand-ins for the browser and the relays, on which the page runs in CPython."""
