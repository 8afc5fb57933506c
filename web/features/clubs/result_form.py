"""A result that is typed in: by a player at the real box, or by an organiser, whose word stands."""

from web.clubs.games import FORFEIT, HIGHEST_SCORE, LOWEST_SCORE, NOBODY, RESIGNATION, SCORE, Result
from web.clubs.organiser import Organiser
from web.clubs.tournament import Pairing
from web.features.clubs.parts import heading, result_words, warning
from web.features.clubs.sheets import Sheets
from web.online.history import History
from web.table.drawing import picture
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, choices, field, foot, row, switch

_MINUS_SIGNS = "-\u2212\u2013\u2014"


def read_score(text: str) -> "int | None":
    typed = "".join(text.split())
    digits = typed[1:] if typed[:1] in _MINUS_SIGNS + "+" else typed
    if not digits or digits.strip("0123456789"):
        return None
    score = -int(digits) if typed[0] in _MINUS_SIGNS else int(digits)
    return score if LOWEST_SCORE <= score <= HIGHEST_SCORE else None


class ResultForm:
    def __init__(self, sheets: Sheets, pairing: Pairing, as_organiser: bool) -> None:
        self._sheets, self._say, self._pairing, self._as_organiser = sheets, sheets.say, pairing, as_organiser
        self._how, self._winner, self._scores = SCORE, "", ["", ""]
        self._withdraws, self._was_tried = True, False
        self._circle = NOTHING

    @property
    def _organiser(self) -> "Organiser | None":
        return self._sheets.club.organiser if self._as_organiser else None

    def show(self) -> None:
        pairing, me = self._pairing, self._sheets.state.me
        known = pairing.result or (
            pairing.reports.get(pairing.game.keys.index(me)) if me in pairing.game.keys else None
        )
        if known:
            self._how, self._winner = known.how if known.how in (SCORE, FORFEIT) else RESIGNATION, str(known.winner)
            self._scores = [str(score) if known.how == SCORE else "" for score in known.scores]
        elif not self._as_organiser or not self._has_devices():
            circle = History(pairing.game.ticket(self._sheets.club.pool.network)).game.position.circle
            self._circle = join([picture(letter, 5) for letter in circle])
        self._sheets.anchor = f"#club-table-{pairing.number}" if self._as_organiser else ""
        self._sheets.open("result", self._view, self._save)

    def _has_devices(self) -> bool:
        tournament = self._sheets.state.tournament
        return bool(tournament and tournament.is_online(self._pairing.game))

    def _view(self) -> tuple[str, Html]:
        say, pairing, organiser = self._say, self._pairing, self._organiser
        body = join(
            [
                aside(
                    say(
                        "clubs.claims",
                        name=pairing.game.names[seat],
                        result=result_words(self._sheets.context, pairing.game, said),
                    )
                )
                for seat, said in sorted(pairing.reports.items())
                if organiser
            ]
        )
        hows = (SCORE, RESIGNATION, FORFEIT) if organiser else (SCORE, RESIGNATION)
        body += choices(
            say("clubs.how"), "how", [(how, say("clubs.how." + how)) for how in hows], self._how, self._set_how
        )
        body += self._score_fields() if self._how == SCORE else self._winner_choice("clubs.who_won")
        if self._how == FORFEIT and organiser and organiser.is_current(pairing):
            body += switch(say("clubs.withdraws"), "withdraws", self._withdraws, self._set_withdraws)
        if self._was_tried and not self._result():
            key = "clubs.score.bad" if self._how == SCORE and None in self._read_scores() else "clubs.score.no_winner"
            body += warning(say(key, low=LOWEST_SCORE, high=HIGHEST_SCORE))
        if organiser and organiser.is_current(pairing):
            body += self._second_thoughts(organiser)
        if self._circle:
            body += heading(say("clubs.circle")) + aside(say("clubs.circle.help", name=pairing.game.names[0]))
            body += html(
                '<div class="club-circle" role="img" aria-label="{}">{}</div>', say("clubs.circle"), self._circle
            )
        title = say("clubs.place", round=pairing.round_number, table=pairing.number)
        return title, body + foot(button(say("clubs.score.save"), self._save, "", "primary wide"))

    def _score_fields(self) -> Html:
        def box(seat: int, name: str) -> Html:
            label = self._say("clubs.score.of", name=name)
            return field(label, f"score-{seat}", self._scores[seat], lambda text: self._set_score(seat, text), 6)

        boxes, scores = [box(seat, name) for seat, name in enumerate(self._pairing.game.names)], self._read_scores()
        is_tie = scores[0] is not None and scores[0] == scores[1]
        return row(*boxes) + (self._winner_choice("clubs.tie") if is_tie else NOTHING)

    def _winner_choice(self, legend: str) -> Html:
        options: list[tuple[str, str | Html]] = [
            (str(seat), name) for seat, name in enumerate(self._pairing.game.names)
        ]
        if self._how == FORFEIT:
            options.append((str(NOBODY), self._say("clubs.neither")))
        return choices(self._say(legend), "winner", options, self._winner, self._set_winner)

    def _second_thoughts(self, organiser: Organiser) -> Html:
        sheets, say, pairing = self._sheets, self._say, self._pairing
        replay = do(sheets.ask, say("clubs.replay"), say("clubs.replay.help"), do(organiser.replay, pairing))
        reopen = button(say("clubs.reopen"), sheets.finish(do(organiser.reopen, pairing)), "undo", "wide small")
        return row(reopen if pairing.is_ruled else NOTHING, button(say("clubs.replay"), replay, "again", "wide small"))

    def _set_how(self, how: str) -> None:
        self._how, self._winner = how, ""

    def _set_score(self, seat: int, text: str) -> None:
        self._scores[seat], self._winner = text, ""

    def _set_winner(self, winner: str) -> None:
        self._winner = winner

    def _set_withdraws(self, withdraws: bool) -> None:
        self._withdraws = withdraws

    def _read_scores(self) -> "list[int | None]":
        return [read_score(text) for text in self._scores]

    def _result(self) -> "Result | None":
        if self._how != SCORE:
            return Result(int(self._winner), self._how) if self._winner else None
        first, second = self._read_scores()
        if first is None or second is None or (first == second and not self._winner):
            return None
        return Result(int(self._winner) if first == second else int(second > first), SCORE, first, second)

    def _save(self) -> None:
        sheets, result, organiser, self._was_tried = self._sheets, self._result(), self._organiser, True
        if not result:
            return
        sheets.close()
        tournament = sheets.state.tournament
        pairing = tournament.find(self._pairing.address) if tournament else None
        if pairing and organiser:
            organiser.rule(pairing, result)
            for seat, key in enumerate(pairing.game.keys):
                if (
                    result.how == FORFEIT
                    and self._withdraws
                    and seat != result.winner
                    and organiser.is_current(pairing)
                ):
                    organiser.set_playing(key, False)
        elif pairing and pairing.game.id == self._pairing.game.id and not (pairing.is_recorded or self._as_organiser):
            sheets.club.report(pairing, result)
        else:
            sheets.context.ui.notices.tell("club-late", self._say("clubs.score.late"), lasting=True)
