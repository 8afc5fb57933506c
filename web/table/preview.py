"""What a move would do, before it is made. All of it is read from the rules' own events."""

from game import PATCHES, Move, Position
from game.rules.quilt import ALL_SQUARES
from web.table.drawing import picture
from web.table.narration import total
from web.ui.html import Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.ui.words import Words


def preview(words: "Words", position: Position, move: Move, expert: bool = False) -> tuple[Html, "int | None"]:
    """What it would do, and the space where the token would land."""
    after, events = position.play(move)
    kinds, say, player = [event.kind for event in events], words.say, events[0].player
    me, buys, facts = after.players[player], move.patch not in (None, "h"), []
    if buys:
        paid, spaces = total(events, "paid"), say("count.spaces", count=total(events, "advanced"))
        facts.append(
            say("preview.pay" if paid else "preview.free", buttons=say("count.buttons", count=paid), spaces=spaces)
        )
    if total(events, "income"):
        facts.append(say("did.income", count=total(events, "income")))
    facts += [say("preview." + kind) for kind in ("leather", "bonus") if kind in kinds]
    if _moves_again(after, player):
        facts.append(say("preview.again"))
    if buys and expert:
        facts.append(say("preview.left", count=me.buttons))
    items = [html("<li>{} </li>", fact) for fact in facts]
    if buys and expert and after.offer and not after.over:
        items.append(_affordable(words, after, 1 - player))
    return html('<ul class="facts">{}</ul>', join(items)), me.time if "advanced" in kinds else None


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
