"""My games: the list, replays, statistics, files, pictures and links."""
