"""What a move would do, before it is made. All of it is read from the rules' own events."""

from game import PATCHES, Move, Position
from game.rules.quilt import ALL_SQUARES
from web.table.drawing import picture
from web.table.narration import total
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.ui.words import Words


def preview(words: "Words", position: Position, move: Move) -> tuple[Html, "int | None"]:
    """The facts, and the space where the token would land."""
    after, events = position.play(move)
    kinds, say, player = [event.kind for event in events], words.say, events[0].player
    me, buys, facts = after.players[player], move.patch not in (None, "h"), []
    if "advanced" in kinds:
        facts.append(_fact("time", say("preview.space", space=me.time)))
    if "income" in kinds:
        facts.append(_fact("income", f"+{total(events, 'income')}", say("figure.income")))
    if buys:
        facts.append(_fact("cost", say("preview.left", count=me.buttons), say("figure.cost") + ":"))
    if "leather" in kinds:
        facts.append(_fact("leather", "", say("preview.leather")))
    if "bonus" in kinds:
        facts.append(_fact("seven", f"+{total(events, 'bonus')}", say("preview.bonus")))
    if _moves_again(after, player):
        facts.append(_fact("", say("preview.again")))
    if buys and after.offer and not after.over:
        facts.append(_affordable(words, after, 1 - player))
    return html('<ul class="facts">{}</ul>', join(facts)), me.time if "advanced" in kinds else None


def _fact(art: str, figure: str, label: str = "") -> Html:
    """Where room is short, the icon stands for the label."""
    name = html('<span class="word">{} </span>', label) if label else NOTHING
    return html("<li>{}{}{}</li>", icon(art) if art else NOTHING, name, figure)


def _moves_again(after: Position, player: int) -> bool:
    while after.owed:
        empty = ALL_SQUARES ^ after.players[player].quilt
        after = after.after(Move.covering("h", empty ^ (empty & empty - 1)))
    return after.turn == player


def _affordable(words: "Words", after: Position, player: int) -> Html:
    say, purse = words.say, after.players[player].buttons
    dear = [letter for letter in after.offer if PATCHES[letter].cost > purse]
    can = ", ".join([letter for letter in after.offer if letter not in dear])
    label = say("preview.afford.label", can=can or say("preview.none"), cannot=", ".join(dear)) if dear else can
    patches = [html('<i class="{}">{}</i>', "dear" if x in dear else "can", picture(x, 3)) for x in after.offer]
    template = '<li class="next">{}<span role="img" aria-label="{}">{}</span></li>'
    return html(template, say("preview.afford"), label, join(patches))
