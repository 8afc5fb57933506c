"""What a player's lost points are put down to, and the one habit that is most worth practising."""

from game.coach.findings import Finding
from game.coach.merits import can_buy
from game.coach.shapes import short_of_seven, small_gaps
from game.coach.worth import payback, worth
from game.compat import bit_count
from game.game import Game
from game.rules.position import BONUS_POINTS, Position

HABITS = ("income", "packing", "passing", "seven", "worth", "ahead")
HALFWAY = 27
"""The space of the time track on which incomes are compared."""
_SLIP, _PACKING_SLIP = 1.0, 1.5
"""A smaller loss is mostly the search's own error, and says nothing of a habit. A place's error is larger."""
_WORTH_PRACTISING, _AFTER_A_LOSS = 5, 3
"""The least that a habit must have cost. Whoever has lost wants something to work on, even if it is small."""
_MORE_INCOME = 4
"""The better patch was better for its income if it would have paid this many more buttons."""
_MODEST_INCOME = 10
_GIFTS = ("offers", "offers_free", "leaves", "run", "hands", "leather")
"""The reasons that lie in what the opponent gets."""

# A habit that the record shows plainly goes before one that only the search sees, unless that costs this much more.
# Each of the signs below is seen in fewer than one in ten of the games that levels 2 to 6 lose.
_PLAIN_TO_SEE = 25
_LOW_INCOME, _INCOME_BEHIND = 8, 5
_MANY_GAPS, _POOR_PACKING = 7, 8
_SEVEN_SQUARES, _FAR_FROM_SEVEN = 49, 16
_NO_THOUGHT_OF_SEVEN = 18
"""Whoever is this far from it was not trying for it, and is told so before anything else."""


def seven_losses(findings: list[Finding], won_it: bool) -> list[float]:
    """The part of each of one player's losses that is put down to the 7x7.

    The race can be thrown away and won back many times, but it is lost only once. So the last moves that threw it away
    share the bonus's points between them, and a player who won it lost nothing by it.
    """
    left = 0.0 if won_it else float(BONUS_POINTS)
    parts = [0.0] * len(findings)
    for index in range(len(findings) - 1, -1, -1):
        found = findings[index]
        claimed = sum([reason.points for reason in found.reasons if reason.kind.startswith("seven")])
        parts[index] = min(left, found.loss, claimed)
        left -= parts[index]
    return parts


def income_halfway(game: Game, player: int) -> "int | None":
    """On first reaching `HALFWAY`, if the game saw that."""
    sides = [position.players[player] for position in game.positions]
    reached = [side.income for side in sides if side.time >= HALFWAY]
    return reached[0] if reached and sides[0].time < HALFWAY else None


def _lacks_income(game: Game, player: int) -> bool:
    """Whether the player's income stayed modest, or was behind the opponent's, halfway or at the end."""
    mine, theirs = income_halfway(game, player), income_halfway(game, 1 - player)
    if mine is not None and theirs is not None and mine + 1 < theirs:
        return True
    me, rival = game.position.players[player], game.position.players[1 - player]
    return me.income <= _MODEST_INCOME or me.income + 1 < rival.income


def _cause_of_choice(
    position: Position, found: Finding, played: "str | None", never_passes: bool, lacks_income: bool
) -> str:
    """Why the best decision beats the one made.

    Someone who passes at other times knows how to, so a pass that they miss is put down to what the purchase did.
    Likewise, nobody with a good income is told to buy more.
    """
    player, best = position.turn or 0, found.best.patch
    if best is None:
        if never_passes:
            return "passing"
        return "ahead" if found.reasons and found.reasons[0].kind in _GIFTS else "worth"
    more = payback(position, player, best) - (payback(position, player, played) if played else 0)
    if lacks_income and more >= _MORE_INCOME:
        return "income"
    richer = worth(position, player, best) > (worth(position, player, played) if played else 0)
    return "worth" if richer else "ahead"


class Habits:
    """The ``points`` that one player lost to each of `HABITS`, and the ``worst``, if any is worth practising."""

    def __init__(self, game: Game, findings: list[Finding], player: int) -> None:
        self._game, self._player = game, player
        own = [index for index in range(len(findings)) if game.positions[index].turn == player]
        never_passes = not any([game.moves[at].patch is None and can_buy(game.positions[at]) for at in own])
        self.points = dict.fromkeys(HABITS, 0.0)
        self._slips: dict[str, list[tuple[float, int]]] = {habit: [] for habit in HABITS}
        won_it, lacks_income = game.position.bonus == player, _lacks_income(game, player)
        for index, seven in zip(own, seven_losses([findings[index] for index in own], won_it)):
            found = findings[index]
            packing = max(0.0, found.placement - seven)
            self._add("seven", index, seven)
            self._add("packing", index, packing)
            if found.choice:
                position, played = game.positions[index], game.moves[index].patch
                cause = _cause_of_choice(position, found, played, never_passes, lacks_income)
                self._add(cause, index, found.loss - seven - packing)
        self.scattered = None if won_it else self._scattered()
        """The quilt when it first had squares enough for a 7x7, if it was then far from one."""
        if self.scattered:
            moved = min(self.points["packing"], BONUS_POINTS - self.points["seven"])
            self.points["packing"] -= moved
            self.points["seven"] += moved
        self.worst = self._worst()

    def costliest_move(self, habit: str) -> int:
        """The index of the move that lost the most to it."""
        return max(self._slips[habit])[1]

    def _add(self, habit: str, index: int, points: float) -> None:
        if points >= (_PACKING_SLIP if habit == "packing" else _SLIP):
            self.points[habit] += points
            self._slips[habit].append((points, index))

    def _scattered(self) -> "int | None":
        quilts = [position.players[self._player].quilt for position in self._game.positions]
        large = [quilt for quilt in quilts if bit_count(quilt) >= _SEVEN_SQUARES]
        raced = self._game.positions[0].bonus is None and large and large[0] != quilts[0]
        return large[0] if raced and short_of_seven(large[0]) >= _FAR_FROM_SEVEN else None

    def _worst(self) -> "str | None":
        if self.scattered and short_of_seven(self.scattered) >= _NO_THOUGHT_OF_SEVEN:
            return "seven"
        me, rival = self._game.position.players[self._player], self._game.position.players[1 - self._player]
        behind = me.income <= rival.income - _INCOME_BEHIND
        plain = {
            "income": self._slips["income"] and behind and me.income <= _LOW_INCOME,
            "packing": self.points["packing"] >= _POOR_PACKING and small_gaps(me.quilt) >= _MANY_GAPS,
            "seven": self.scattered,
        }
        weights = [self.points[habit] + (_PLAIN_TO_SEE if plain.get(habit) else 0) for habit in HABITS]
        lost = self._game.winner == 1 - self._player
        if max(weights) >= (_AFTER_A_LOSS if lost else _WORTH_PRACTISING):
            return HABITS[weights.index(max(weights))]
        return "income" if lost and behind and self._game.position.over else None
