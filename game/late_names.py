"""The public names that `game` imports on first use. The page imports their own modules, and never downloads this."""


def load(name: str) -> object:
    module: object
    if name in ("match", "MatchGame", "MatchResult"):
        import game.bots.matches as module
    elif name == "run_engine":
        import game.bots.protocol as module
    elif name in ("review", "Review", "JudgedMove"):
        import game.coach.review as module
    elif name == "Account":
        import game.coach.summary as module
    elif name == "Reason":
        import game.coach.findings as module
    elif name in ("analyse", "Line"):
        import game.analysis as module
    elif name == "computer_move":
        import game.computer as module
    elif name == "svg":
        import game.drawing.pictures as module
    elif name in ("Tree", "Node", "Note"):
        import game.variations as module
    elif name == "read_games":
        import game.reader as module
    else:
        import game.rules.clock as module
    return getattr(module, name)
