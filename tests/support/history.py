"""A player's past games, put straight into the store."""

from game import Game, computer_move, shuffled_circle


def played_out(won, tags, seed=0):
    """A whole game that the first player wins, or loses."""
    levels = (3, 1) if won else (1, 3)
    while True:
        game = Game(shuffled_circle(seed), 20, dict(tags))
        while not game.over:
            game.play(computer_move(game.position, levels[game.position.turn]))
        if game.winner == int(not won):
            return game
        seed += 1


def keep(tab, game, seats=None):
    """As one that was played in this browser, a second after the last."""
    save = tab.context.plays.begin(game, seats)
    tab.wait(1000).platform.loop.run(lambda: tab.context.store.games.write(save))
    tab.wait()
    return save
