"""Finding a stranger to play, with no matchmaker. docs/reference/lobby-protocol.md gives the messages."""
