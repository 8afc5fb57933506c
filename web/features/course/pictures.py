"""Small pictures for the rules and the course, made of the table's own pieces."""

from game import PATCHES, Game
from game.course.basics import basic_step
from game.rules.quilt import ALL_SQUARES, cells, seven_by_sevens
from web.table.drawing import picture, placed, sewn_by
from web.table.figures import spool
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import icon

_THEME_ICONS = {
    "worth": "score",
    "income": "income",
    "time": "time",
    "passing": "pass",
    "packing": "fit",
    "holes": "empty",
    "leather": "leather",
    "ahead": "eye",
    "denial": "cost",
    "twice": "again",
    "seven": "seven",
    "ending": "flag",
}


def theme_icon(theme: str) -> str:
    return _THEME_ICONS[theme]


def _quilt(game: Game, over: Html) -> Html:
    patches = join([placed(move, "small") for move in sewn_by(game, 0, len(game.moves))])
    return html('<svg class="swatch p0" viewBox="0 0 180 180">{}{}</svg>', patches, over)


def penalties(quilt: int) -> Html:
    """What each empty square costs, written on it."""
    template = '<text class="penalty" x="{}" y="{}">−2</text>'
    return join([html(template, 20 * x + 10, 20 * y + 14) for x, y in cells(ALL_SQUARES ^ quilt)])


def _track(*spaces: Html) -> Html:
    return html('<span class="strip">{}</span>', join([html("<i>{}</i>", space) for space in spaces]))


def _for_sale(letter: str) -> Html:
    patch, template = PATCHES[letter], '<span class="for-sale">{}<span>{}{} {}{}</span></span>'
    return html(template, picture(letter, 4), icon("cost"), patch.cost, icon("time"), patch.time)


def rule_pictures() -> dict[str, Html]:
    """One for each section of the rules."""
    game = basic_step(0).game()
    quilt = game.position.players[0].quilt
    column, row = cells(seven_by_sevens(quilt))[0]
    seven = html('<rect class="seven" x="{}" y="{}" width="140" height="140"/>', 20 * column, 20 * row)
    me, opponent, step, gap = spool(0), spool(1), icon("next"), NOTHING
    earned = html("<b>+{}</b>", 4) + icon("cost")
    return {
        "goal": _quilt(game, NOTHING),
        "turn": _track(gap, me, gap, gap, opponent),
        "buy": join([_for_sale(letter) for letter in "aTE"]),
        "pass": _track(me, step, step, opponent, html('<span class="faint">{}</span>', me)) + earned,
        "income": picture("T", 3) + _track(me, step, icon("cost")) + html("<b>+{}</b>", 2) + icon("cost"),
        "leather": _track(me, step, picture("h", 0), gap),
        "bonus": _quilt(game, seven),
        "end": _quilt(game, penalties(quilt)),
    }
