"""A game as one player's story: what decided it, the moment that it turned, and one thing to practise.

A sentence is a kind and its figures, so that Python and the page can each put it into words.
"""

from game.coach.findings import NOTABLE, Finding
from game.coach.habits import Habits, income_halfway
from game.coach.shapes import short_of_seven, small_gaps
from game.coach.worth import worth
from game.compat import bit_count
from game.game import Game
from game.rules.move import Move
from game.rules.patches import PATCHES
from game.rules.position import BONUS_POINTS, EMPTY_PENALTY, Position

TURNING_SWING = 0.15
"""The share of the chance of winning that a move must give away to turn a game."""
_STILL_OPEN = 0.35
"""With a smaller chance, the game had turned already."""
_CLEARLY_AHEAD = 0.6
"""A chance up to this is within the search's error of an even game."""
_SEVERAL_GAPS = 5
_GOOD_PATCH = 6
"""A patch of this `worth` is one that the opponent should not be handed."""


class Sentence:
    """Its ``kind`` names its words. It may speak of a ``patch``, a move's ``number``, and other ``figures``.

    The first sentence begins with another one, the ``result``.
    """

    def __init__(
        self, kind: str, number: int = 0, patch: "str | None" = None, result: "Sentence | None" = None, **figures: int
    ) -> None:
        self.kind, self.number, self.patch, self.result, self.figures = kind, number, patch or "", result, figures
        self.count = figures.get("count", figures.get("mine", 0))
        """The figure that its words must agree with, as singular or plural."""


def tell(game: Game, findings: list[Finding], player: int, habits: Habits) -> tuple[Sentence, Sentence, Sentence]:
    return what_decided(game, player), _turn(game, findings, player), _advice(game, findings, player, habits)


def _pair(kind: str, figures: "list[int] | tuple[int, int]", player: int, result: "Sentence | None" = None) -> Sentence:
    return Sentence(kind, result=result, mine=figures[player], theirs=figures[1 - player])


def what_decided(game: Game, player: int) -> Sentence:
    """The line of the result sheet on which the winner gained most."""
    end, outcome = game.position, game.outcome
    if not outcome or not outcome.played_out:
        how = f"{outcome.reason}.{'you' if outcome.loser == player else 'rival'}" if outcome else "unfinished"
        stop = Sentence("result." + how, len(game.moves))
        return _pair("decided.early", [side.income for side in end.players], player, stop)
    result = _pair("result.won" if outcome.winner == player else "result.lost", end.scores, player)
    who = "you" if outcome.winner == player else "rival"
    if outcome.reason == "tie":
        return Sentence("decided.tie." + who, result=result)
    winner, loser = end.players[outcome.winner], end.players[outcome.loser]
    buttons, squares = winner.buttons - loser.buttons, EMPTY_PENALTY * (loser.empty - winner.empty)
    if end.bonus == outcome.winner and max(buttons, squares) <= BONUS_POINTS:
        return Sentence("decided.seven." + who, result=result)
    if squares > buttons:
        return _pair("decided.squares", [side.empty for side in end.players], player, result)
    kind, figures = _source_of_buttons(game, outcome.winner)
    return _pair("decided." + kind, figures, player, result)


def _source_of_buttons(game: Game, winner: int) -> tuple[str, list[int]]:
    """Where most of the winner's extra buttons came from, with each player's figure."""
    totals = {"income": [0, 0], "earned": [0, 0], "paid": [0, 0]}
    for position, move in zip(game.positions, game.moves):
        for event in position.play(move)[1]:
            if event.kind in totals:
                totals[event.kind][event.player] += event.amount
    start = game.positions[0].players
    sources = [
        ("income", totals["income"], 1),
        ("passing", totals["earned"], 1),
        ("spending", totals["paid"], -1),
        ("head_start", [side.buttons for side in start], 1),
    ]
    gains = [sign * (figures[winner] - figures[1 - winner]) for _, figures, sign in sources]
    kind, figures, _ = sources[gains.index(max(gains))]
    if any([side.time for side in start]):
        # The record of a game that began part of the way through does not say what came before.
        return "buttons", [side.buttons for side in game.position.players]
    return kind, figures


def _turning_move(game: Game, findings: list[Finding]) -> "int | None":
    """The mistake that gave away the most of an open game, after which its player was never clearly ahead."""
    last = findings[-1].played if findings else None
    if not last:
        return None
    mover = game.positions[len(findings) - 1].turn or 0
    loser = mover if last.chance < 0.5 else 1 - mover
    if game.winner == loser:
        return None
    chances = [1 - found.chance if loser else found.chance for found in findings]
    swings = [
        (found.swing, index)
        for index, found in enumerate(findings)
        if game.positions[index].turn == loser
        and (found.label or (found.exact and found.loss))
        and found.swing >= TURNING_SWING
        and chances[index] >= _STILL_OPEN
        and max(chances[index + 1 :] + [0]) <= _CLEARLY_AHEAD
    ]
    return max(swings)[1] if swings else None


def _turn(game: Game, findings: list[Finding], player: int) -> Sentence:
    index = _turning_move(game, findings)
    if index is not None:
        found, patch = findings[index], game.moves[index].patch
        deed = "pass" if not patch else "place" if found.placement > found.choice else "buy"
        who = "you" if game.positions[index].turn == player else "rival"
        return Sentence(f"turn.{who}.{deed}", index + 1, patch, points=round(found.loss))
    own = [(found.loss, at) for at, found in enumerate(findings) if found.label and game.positions[at].turn == player]
    if not own:
        return Sentence("turn.steady")
    loss, index = max(own)
    return Sentence("turn.costliest", index + 1, points=round(loss))


def _advice(game: Game, findings: list[Finding], player: int, habits: Habits) -> Sentence:
    """With a fact of the whole game where there is one, and else with the move that shows the habit best."""
    habit = habits.worst
    if not habit:
        return Sentence("habit.none")
    if habit == "seven":
        return _seven(game, player, habits)
    gaps = small_gaps(game.position.players[player].quilt)
    if habit == "packing" and gaps >= _SEVERAL_GAPS:
        return Sentence("habit.packing.gaps", count=gaps)
    behind = _income_behind(game, player) if habit == "income" else None
    if behind:
        return behind
    index = habits.costliest_move(habit)
    number, played, best = index + 1, game.moves[index].patch, findings[index].best.patch
    if habit == "ahead":
        return _gift(game, index, findings[index].best)
    if habit == "worth" and not (best and played):
        return Sentence("habit.worth.passed" if best else "habit.worth.bought", number, best or played)
    return Sentence(f"habit.{habit}.move", number, played if habit == "packing" else best)


def _income_behind(game: Game, player: int) -> "Sentence | None":
    mine, theirs = income_halfway(game, player), income_halfway(game, 1 - player)
    if mine is not None and theirs is not None and mine + 1 < theirs:
        return Sentence("habit.income.halfway", mine=mine, theirs=theirs)
    incomes = [side.income for side in game.position.players]
    # The first sentence of a game that stopped early has given these figures already.
    behind = game.position.over and incomes[player] + 1 < incomes[1 - player]
    return _pair("habit.income.end", incomes, player) if behind else None


def _seven(game: Game, player: int, habits: Habits) -> Sentence:
    if habits.scattered:
        return Sentence(
            "habit.seven.scattered", covered=bit_count(habits.scattered), count=short_of_seven(habits.scattered)
        )
    lost = [position for position in game.positions if position.bonus is not None]
    short = short_of_seven((lost[0] if lost else game.position).players[player].quilt)
    return Sentence("habit.seven.second" if lost else "habit.seven.short", count=short)


def _gift(game: Game, index: int, best: Move) -> Sentence:
    """The best patch that the move left within the opponent's reach, and that the better move would not have."""
    before = game.positions[index]
    rival = 1 - (before.turn or 0)
    anyway = _within_reach(before.after(best), rival)
    after = game.positions[index + 1]
    gifts = [(worth(after, rival, letter), letter) for letter in _within_reach(after, rival) if letter not in anyway]
    if gifts and max(gifts)[0] >= _GOOD_PATCH:
        return Sentence("habit.ahead.gift", index + 1, max(gifts)[1])
    return Sentence("habit.ahead.move", index + 1)


def _within_reach(position: Position, player: int) -> list[str]:
    """What the player can buy, if the next choice is theirs. Leather that is owed goes first, and changes no offer."""
    me, rival = position.players[player], position.players[1 - player]
    if me.time > rival.time or (me.time == rival.time and position.turn != player):
        return []
    return [
        letter for letter in position.offer if PATCHES[letter].cost <= me.buttons and PATCHES[letter].fits(me.quilt)
    ]


def praise(game: Game, findings: list[Finding], player: int) -> list[Sentence]:
    """The player's best move, and a hard one that they found: the best, where another looked better at face value."""
    plain, hard = [], []
    for index, found in enumerate(findings):
        position, move = game.positions[index], game.moves[index]
        if position.turn != player or found.choice or found.loss >= 1 or len(found.options) < 2:
            continue
        gap = found.lead - found.options[1].lead
        if gap >= NOTABLE:
            plain.append((gap, index))
        faces = [worth(position, player, one.move.patch) if one.move.patch else 0 for one in found.options]
        tempting = found.options[faces.index(max(faces))]
        if tempting.move.patch and tempting.move.patch != move.patch and found.lead - tempting.lead >= NOTABLE:
            hard.append((found.lead - tempting.lead, index, tempting.move.patch))
    told = []
    if plain:
        gap, index = max(plain)
        patch = game.moves[index].patch
        told.append(Sentence("well.best." + ("buy" if patch else "pass"), index + 1, patch, points=round(gap)))
        hard = [one for one in hard if one[1] != index]
    if hard:
        gap, index, letter = max(hard)
        told.append(Sentence("well.hard", index + 1, letter, points=round(gap)))
    return told
