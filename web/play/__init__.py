"""Playing a game: starting, saving, the computer's turns, the end, and the page's API."""
