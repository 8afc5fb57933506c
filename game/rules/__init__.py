"""The rules of the game: positions, moves, patches and the time track. Nothing here reads a record."""
