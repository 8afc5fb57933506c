"""A position as one line of text, and what makes a position one that the rules can go on from."""

from game.errors import InvalidSetupError, quoted, wrong_argument
from game.rules.patches import LETTERS
from game.rules.player import Player
from game.rules.quilt import ALL_SQUARES, SIDE, STRIDE, Squares, has_seven_by_seven
from game.rules.track import LAST_SPACE, LEATHER_LAYOUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Fields(Protocol):
        """What a `Position` holds. It reads and writes itself with this module, which therefore cannot import it."""

        players: tuple[Player, Player]
        circle: str
        turn: int | None
        leather: tuple[int, ...]
        owed: bool
        bonus: int | None
        first_home: int | None


MOST_CHARACTERS = 400
MOST_BUTTONS = 999
MOST_INCOME = 99

_FIELDS = (
    "the first player",
    "the second player",
    "the patches left",
    "who moves",
    "the leather",
    "the 7x7 bonus",
    "who reached 53 first",
)
_CIRCLE, _TURN, _LEATHER, _BONUS, _FIRST_HOME = 3, 4, 5, 6, 7
_WHO = {"0": 0, "1": 1, "-": None}


def write_position(position: "Fields") -> str:
    fields = [f"{_write_quilt(p.quilt)}:{p.buttons}:{p.income}:{p.time}" for p in position.players]
    fields.append(position.circle or "-")
    fields.append(_write_who(position.turn) + ("h" if position.owed else ""))
    fields.append(",".join([str(space) for space in position.leather]) or "-")
    return " ".join(fields + [_write_who(position.bonus), _write_who(position.first_home)])


def read_fields(
    text: str,
) -> "tuple[tuple[Player, Player], str, int | None, tuple[int, ...], bool, int | None, int | None]":
    """The arguments of a `Position`, not yet checked against the rules."""
    if not isinstance(text, str):
        raise wrong_argument("text", "a string", text)
    if len(text) > MOST_CHARACTERS:
        message = f"a position can be at most {MOST_CHARACTERS} characters long"
        raise InvalidSetupError("position_too_long", message, limit=MOST_CHARACTERS)
    fields = text.replace("\u00a0", " ").split()
    if len(fields) != len(_FIELDS):
        message = f"a position has {len(_FIELDS)} fields with a space between them, not {len(fields)}"
        raise InvalidSetupError("position_fields", message, found=len(fields))
    first, second, circle, turn, leather, bonus, first_home = fields
    owed = turn in ("0h", "1h")
    return (
        (_read_player(first, 1), _read_player(second, 2)),
        "" if circle == "-" else circle,
        _read_who(turn[0] if owed else turn, _TURN),
        () if leather == "-" else tuple(sorted([_read_number(space, _LEATHER) for space in leather.split(",")])),
        owed,
        _read_who(bonus, _BONUS),
        _read_who(first_home, _FIRST_HOME),
    )


def check(position: "Fields") -> None:
    for fault in faults(position):
        raise fault


def faults(position: "Fields") -> "list[InvalidSetupError]":
    """Everything in the position that contradicts the rules or passes a limit. Each names its ``field``, from 1."""
    found = _player_faults(position.players[0], 1) + _player_faults(position.players[1], 2)
    for field, who in ((_TURN, position.turn), (_BONUS, position.bonus), (_FIRST_HOME, position.first_home)):
        if who not in (0, 1, None):
            return found + [_unreadable(field, who)]
    for part in (_circle_faults, _turn_faults, _leather_faults, _bonus_faults, _first_home_faults):
        found += part(position)
    return found


def _write_who(player: "int | None") -> str:
    return "-" if player is None else str(int(player))


def _write_quilt(quilt: Squares) -> str:
    rows = []
    for row in range(SIDE):
        bits = quilt >> STRIDE * row & (1 << SIDE) - 1
        runs = "".join(["x" if bits >> column & 1 else "." for column in range(SIDE)]).split("x")
        rows.append("x".join([str(len(run)) if run else "" for run in runs]))
    return "/".join(rows)


def _read_who(text: str, field: int) -> "int | None":
    if text not in _WHO:
        raise _unreadable(field, text)
    return _WHO[text]


def _read_number(text: str, field: int) -> int:
    if not text or text.strip("0123456789"):
        raise _unreadable(field, text)
    return int(text)


def _read_player(text: str, field: int) -> Player:
    parts = text.split(":")
    if len(parts) != 4:
        raise _unreadable(field, text)
    rows, quilt = parts[0].split("/"), 0
    for row, written in enumerate(rows):
        column = 0
        for character in written:
            if character not in "x123456789":
                raise _unreadable(field, written)
            if character == "x":
                quilt |= 1 << STRIDE * row + column
            column += 1 if character == "x" else int(character)
        if column != SIDE or len(rows) != SIDE:
            raise _bad_quilt(field)
    return Player(quilt, *[_read_number(part, field) for part in parts[1:]])


def _fault(code: str, field: int, message: str, **details: object) -> InvalidSetupError:
    return InvalidSetupError(code, f"field {field} ({_FIELDS[field - 1]}): {message}", field=field, **details)


def _unreadable(field: int, text: object) -> InvalidSetupError:
    return _fault("position_bad_field", field, f"'{quoted(text)}' cannot stand here", found=quoted(text))


def _bad_quilt(field: int) -> InvalidSetupError:
    return _fault("position_quilt", field, "a quilt has 9 rows of 9 squares")


def _player_faults(player: Player, field: int) -> "list[InvalidSetupError]":
    found = [] if player.quilt | ALL_SQUARES == ALL_SQUARES else [_bad_quilt(field)]
    for code, name, value, limit in (
        ("position_buttons", "buttons", player.buttons, MOST_BUTTONS),
        ("position_income", "income", player.income, MOST_INCOME),
        ("position_time", "time", player.time, LAST_SPACE),
    ):
        if not 0 <= value <= limit:
            found.append(_fault(code, field, f"{name} must be from 0 to {limit}", limit=limit))
    return found


def _circle_faults(position: "Fields") -> "list[InvalidSetupError]":
    seen = ""
    for letter in position.circle:
        if letter not in LETTERS:
            shown = quoted(letter)
            return [_fault("position_patch", _CIRCLE, f"'{shown}' is none of the patches A-Z and a-g", letter=shown)]
        if letter in seen:
            return [_fault("position_patch_twice", _CIRCLE, f"patch {letter} stands twice", letter=letter)]
        seen += letter
    return []


def _turn_faults(position: "Fields") -> "list[InvalidSetupError]":
    turn, players = position.turn, position.players
    both_home = players[0].time == players[1].time == LAST_SPACE
    if turn is None:
        if position.owed or not both_home:
            return [_fault("position_not_over", _TURN, "the game is not over, so somebody must move")]
    elif position.owed:
        # Whoever has just taken leather sews it, even from in front.
        if players[turn].quilt == ALL_SQUARES:
            return [_fault("position_no_room", _TURN, "leather cannot be owed by a player whose quilt is full")]
    elif both_home:
        return [_fault("position_over", _TURN, "both tokens are on 53, so nobody moves")]
    elif players[turn].time > players[1 - turn].time:
        return [_fault("position_turn", _TURN, "the token in front cannot be the one to move")]
    return []


def _leather_faults(position: "Fields") -> "list[InvalidSetupError]":
    spaces = list(position.leather)
    if not any([spaces == [space for space in layout if space in spaces] for layout in LEATHER_LAYOUTS.values()]):
        message = "leather lies once on each of 20, 26, 32, 44 and 50, or of 26, 32, 38, 44 and 50, or on some of them"
        return [_fault("position_leather", _LEATHER, message)]
    if spaces and spaces[0] <= max([player.time for player in position.players]):
        message = f"a token has reached space {spaces[0]}, so no leather can lie there"
        return [_fault("position_leather_behind", _LEATHER, message, space=spaces[0])]
    return []


def _bonus_faults(position: "Fields") -> "list[InvalidSetupError]":
    full = [has_seven_by_seven(player.quilt) for player in position.players]
    if position.bonus is None and any(full):
        return [_fault("position_bonus_missing", _BONUS, "a quilt has a full 7x7, so somebody has the bonus")]
    if position.bonus is not None and not full[position.bonus]:
        return [_fault("position_bonus", _BONUS, "the player with the bonus has no full 7x7")]
    return []


def _first_home_faults(position: "Fields") -> "list[InvalidSetupError]":
    home = [player.time == LAST_SPACE for player in position.players]
    if position.first_home is None and any(home):
        return [_fault("position_first_missing", _FIRST_HOME, "a token is on 53, so somebody reached it first")]
    if position.first_home is not None and not home[position.first_home]:
        return [_fault("position_first", _FIRST_HOME, "the player who reached 53 first is not on 53")]
    return []
