"""Reads a story's English sentences, and says whether each is true of the game.

It shares no code with the coach. Facts are counted afresh from the record, square by square. What rests on an estimate
("about 6 points", "was better") cannot be read from a record, so that is held to the review's own table of moves.
A sentence that it cannot read counts as false.
"""

import re
from collections.abc import Callable, Sequence

from game import PATCHES, Game, JudgedMove, Position

_PAYDAYS = range(5, 54, 6)
_Square = tuple[int, int]
_Claim = Callable[..., object]


def _empty(position: Position, player: int) -> set[_Square]:
    return {(x, y) for x in range(9) for y in range(9) if not position.players[player].quilt >> 10 * y + x & 1}


def _gap_sizes(empty: set[_Square]) -> list[int]:
    sizes, left = [], set(empty)
    while left:
        gap = [left.pop()]
        for x, y in gap:
            beside = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            left -= beside
            gap += beside
        sizes.append(len(gap))
    return sizes


def _short(position: Position, player: int) -> int:
    empty = _empty(position, player)
    return min(sum(0 <= x - a < 7 and 0 <= y - b < 7 for x, y in empty) for a in range(3) for b in range(3))


def _pays(letter: str | None, time: int) -> int:
    return PATCHES[letter].income * sum(space > time for space in _PAYDAYS) if letter else 0


def _brings(letter: str | None, time: int) -> int:
    patch = PATCHES[letter or "h"]
    return 2 * patch.size + _pays(letter, time) - patch.cost - min(patch.time, 53 - time) if letter else 0


def _can_sew(position: Position) -> set[str]:
    return {move.patch for move in position.legal_moves() if move.patch}


class Checker:
    """For the story that is told to ``player``."""

    def __init__(self, game: Game, player: int, moves: Sequence[JudgedMove]) -> None:
        self.game, self.me, self.rival, self.moves = game, player, 1 - player, moves
        self.end = game.position
        self.spent, self.earned, self.paid = [0, 0], [0, 0], [0, 0]
        for before, move, after in zip(game.positions, game.moves, game.positions[1:]):
            turn = before.turn or 0
            old, new = before.players[turn], after.players[turn]
            self.spent[turn] += PATCHES[move.patch].cost if move.patch else 0
            self.earned[turn] += 0 if move.patch else new.time - old.time
            self.paid[turn] += new.income * sum(old.time < space <= new.time for space in _PAYDAYS)

    def is_true(self, sentence: str) -> bool:
        opening = _match(self._results(), sentence.partition(", ")[0])
        if opening is not None:
            return opening and bool(_match(self._causes(), sentence.partition(", ")[2]))
        return bool(_match(self._turns() | self._advice() | self._praise(), sentence))

    def _are(self, figures: Sequence[object], mine: int, theirs: int) -> bool:
        return (figures[self.me], figures[self.rival]) == (mine, theirs)

    def _who(self, word: str) -> int:
        return self.me if word.lower() in ("you", "your") else self.rival

    def _results(self) -> dict[str, _Claim]:
        game, count = self.game, len(self.game.moves)
        return {
            "You (won|lost) # to #": lambda how, *scores: (
                self.end.over and self._are(self.end.scores, *scores) and (game.winner == self.me) == (how == "won")
            ),
            "(You|Your opponent) resigned after move #": lambda who, n: (game.resigned, n) == (self._who(who), count),
            "(You|Your opponent) ran out of time after move #": lambda who, n: (
                (game.out_of_time, n) == (self._who(who), count)
            ),
            "The game has reached move #": lambda n: not game.over and n == count,
        }

    def _gain(self, figures: Sequence[int]) -> int:
        """The winner's figure less the loser's."""
        return (figures[0] - figures[1]) * (-1 if self.game.winner else 1)

    def _tops_the_sheet(self, line: str) -> bool:
        gains = {
            "buttons": self._gain([side.buttons for side in self.end.players]),
            "bonus": self._gain([7 * (self.end.bonus == player) for player in range(2)]),
            "squares": self._gain([-2 * len(_empty(self.end, player)) for player in range(2)]),
        }
        return gains[line] == max(gains.values()) > 0

    def _buttons_from(self, figures: list[int], sign: int = 1) -> _Claim:
        began = [side.buttons for side in self.game.positions[0].players]
        most = max(self._gain(self.paid), self._gain(self.earned), -self._gain(self.spent), self._gain(began))
        largest = self._tops_the_sheet("buttons") and sign * self._gain(figures) == most
        return lambda *pair: largest and self._are(figures, *pair)

    def _causes(self) -> dict[str, _Claim]:
        end, start, most = self.end, self.game.positions[0], "and the biggest difference was "
        return {
            "with your income at # and your opponent’s at #.": lambda *pair: self._are(
                [side.income for side in end.players], *pair
            ),
            "because (you|your opponent) reached the end first.": lambda who: (
                end.scores[0] == end.scores[1] and end.first_home == self._who(who)
            ),
            most + "(your|your opponent’s) 7×7 bonus.": lambda who: (
                end.bonus == self._who(who) and self._tops_the_sheet("bonus")
            ),
            most + "empty squares: you had #, and your opponent had #.": lambda *pair: (
                self._tops_the_sheet("squares") and self._are([len(_empty(end, side)) for side in range(2)], *pair)
            ),
            most + "income: your quilt paid you # buttons?, and your opponent’s paid #.": self._buttons_from(self.paid),
            most + "buttons: passing earned you #, and your opponent #.": self._buttons_from(self.earned),
            most + "buttons: you spent # on patches, and your opponent spent #.": self._buttons_from(self.spent, -1),
            most + "buttons: you began with #, and your opponent with #.": self._buttons_from(
                [side.buttons for side in start.players]
            ),
            most + "buttons: you ended with #, and your opponent with #.": lambda *pair: (
                self._tops_the_sheet("buttons") and self._are([side.buttons for side in end.players], *pair)
            ),
        }

    def _before(self, number: int) -> Position:
        return self.game.positions[number - 1]

    def _time(self, number: int) -> int:
        return self._before(number).players[self.me].time

    def _patch(self, number: int) -> str | None:
        return self.game.moves[number - 1].patch

    def _made(self, number: int, letter: str | None) -> bool:
        return (self._before(number).turn, self._patch(number)) == (self.me, letter)

    def _left(self, number: int, letter: str) -> bool:
        """Whether the player could have bought the patch at this move, and did not."""
        before = self._before(number)
        return before.turn == self.me and letter in _can_sew(before) - {self._patch(number)}

    def _turned(self, number: int, letter: str | None, who: str, points: int, part: str) -> bool:
        player, move = self._who(who), self.moves[number - 1]
        later = [abs(player - other.chance) for other in self.moves[number:]]
        return (
            (self._before(number).turn, self._patch(number)) == (player, letter)
            and self.game.winner != player
            and abs(player - move.chance) > 0.3
            and all(chance <= 0.6 for chance in later)
            and abs(move.loss - points) <= 0.5
            and getattr(move, part) >= move.loss / 2
        )

    def _turns(self) -> dict[str, _Claim]:
        when, cost = "The game turned at move #, when ", " cost (you|your opponent) about # points?."
        mistakes = [move for move in self.moves if move.player == self.me and move.label]
        most = max((move.loss for move in mistakes), default=0)
        return {
            when + "buying @" + cost: lambda n, at, who, points: self._turned(n, at, who, points, "choice"),
            when + "passing" + cost: lambda n, who, points: self._turned(n, None, who, points, "choice"),
            when + "sewing @ in the wrong place" + cost: lambda n, at, who, points: self._turned(
                n, at, who, points, "placement"
            ),
            "No single move turned the game, but move # cost you the most: about # points.": lambda n, points: (
                self._before(n).turn == self.me and self.moves[n - 1].loss == most and abs(most - points) <= 0.5
            ),
            "No single move turned the game, and you made no clear mistake.": lambda: not mistakes,
        }

    def _halfway(self, player: int) -> int:
        return next(now.players[player].income for now in self.game.positions if now.players[player].time > 53 / 2)

    def _always_bought(self) -> bool:
        turns = zip(self.game.positions, self.game.moves)
        return all(move.patch or not _can_sew(before) for before, move in turns if before.turn == self.me)

    def _within_reach(self, number: int, letter: str) -> bool:
        after = self.game.positions[number]
        after = after.after(after.legal_moves()[0]) if after.owed else after
        return self._before(number).turn == self.me and after.turn == self.rival and letter in _can_sew(after)

    def _advice(self) -> dict[str, _Claim]:
        me, end, moves, positions = self.me, self.end, self.moves, self.game.positions
        weighing = "Practise weighing up patches: at move #"
        return {
            "No habit cost you more than a few points, so there is nothing special to practise.": lambda: all(
                move.loss < 10 for move in moves if move.player == me
            ),
            "Practise buying income early: halfway through, yours was # and your opponent’s #.": lambda mine, theirs: (
                mine < theirs and self._are([self._halfway(0), self._halfway(1)], mine, theirs)
            ),
            "Practise buying income: yours only reached #, and your opponent’s #.": lambda mine, theirs: (
                mine < theirs and self._are([side.income for side in end.players], mine, theirs)
            ),
            "Practise buying income: at move #, @ would have paid you more.": lambda n, letter: (
                self._left(n, letter) and _pays(letter, self._time(n)) > _pays(self._patch(n), self._time(n))
            ),
            "Practise packing: your quilt ended up with # small holes.": lambda count: (
                sum(size <= 4 for size in _gap_sizes(_empty(end, me))) == count
            ),
            "Practise packing: at move #, there was a better place for @.": lambda n, letter: (
                self._made(n, letter) and moves[n - 1].placement > 0
            ),
            "Practise passing: you bought whenever you could, even at move #, where a pass was better.": lambda n: (
                self._always_bought() and self._made(n, self._patch(n) or "") and moves[n - 1].best.patch is None
            ),
            "Practise building the 7×7: with # squares covered, you were still # short of it.": lambda covered, short: (
                any((81 - len(_empty(now, me)), _short(now, me)) == (covered, short) for now in positions)
                and end.bonus != me
            ),
            "Practise the race for the 7×7: you were # squares? short when your opponent got it.": lambda short: (
                end.bonus == self.rival and _short(next(p for p in positions if p.bonus is not None), me) == short > 0
            ),
            "Practise building the 7×7: you were left # squares? short of it.": lambda short: _short(end, me) == short,
            weighing + ", @ was better value.": lambda n, letter: (
                self._left(n, letter) and _brings(letter, self._time(n)) > _brings(self._patch(n), self._time(n))
            ),
            weighing + " you passed up @, which brings more than it costs.": lambda n, letter: (
                self._made(n, None) and self._left(n, letter) and _brings(letter, self._time(n)) > 0
            ),
            weighing + ", passing was better than buying @.": lambda n, letter: (
                self._made(n, letter) and moves[n - 1].best.patch is None
            ),
            "Practise looking ahead: move # left @ within your opponent’s reach.": self._within_reach,
            "Practise looking ahead: at move #, another choice would have set up your next turns better.": lambda n: (
                self._before(n).turn == me and moves[n - 1].best.patch != self._patch(n)
            ),
        }

    def _chose_best(self, number: int, letter: str | None) -> bool:
        move = self.moves[number - 1]
        return self._made(number, letter) and not move.choice and bool(_can_sew(self._before(number)))

    def _praise(self) -> dict[str, _Claim]:
        best = "Move # was your best: "
        return {
            best + "buying @ beat any other choice by about # points.": lambda n, at, _: self._chose_best(n, at),
            best + "passing beat any purchase by about # points.": lambda n, _: self._chose_best(n, None),
            "At move # you saw through a trap: @ looked tempting, but was about # points worse.": lambda n, letter, _: (
                self._chose_best(n, self._patch(n))
                and self._left(n, letter)
                and _brings(letter, self._time(n)) >= _brings(self._patch(n), self._time(n))
            ),
        }


def _match(claims: dict[str, _Claim], words: str) -> bool | None:
    """None if no pattern fits. In a pattern, # is a whole number and @ is a patch."""
    words = words.replace("the leather", "patch h")
    for pattern, claim in claims.items():
        found = re.fullmatch(pattern.replace("#", r"(-?\d+)").replace("@", r"patch (\w)"), words)
        if found:
            return bool(claim(*[int(part) if part[-1].isdigit() else part for part in found.groups()]))
    return None
