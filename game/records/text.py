"""Writes a record, and reads back what was written. Every reload of the page does, so it needs none of the finder."""

from game.errors import PatchworkError, plain
from game.records.record import MAX_RECORD, Record, add_move, build, fault, illegal_move, too_long, written_tags
from game.rules.move import Move


def read_written(text: str) -> Record:
    """Reads only what `write_record` wrote. Its plain twin is `finder`."""
    if len(text) > MAX_RECORD:
        raise too_long()
    head, _, body = text.partition("\n\n")
    return build([_own_tag(line) for line in head.rstrip("\n").split("\n")], lambda record: _play(record, body))


def _play(record: Record, body: str) -> None:
    if any([sign in body for sign in "{(!?"]):
        from game.records.movetext import own_items, play_items

        play_items(record, own_items(body))
        return
    for move in body.split():
        try:
            add_move(record, Move.parse(move))
        except PatchworkError as cause:
            raise illegal_move(record, len(record.moves) + 1, 0, move, cause) from None


def _own_tag(line: str) -> "tuple[int, str, str]":
    # No value holds a control character, so two can stand in for the escapes.
    pieces = line.replace("\\\\", "\1").replace('\\"', "\2").split('"')
    shaped = len(pieces) == 3 and pieces[2] == "]" and pieces[0].startswith("[") and pieces[0].endswith(" ")
    if not shaped or any([control in line for control in "\r\1\2"]):
        found = plain(line[:40])
        raise fault("record_bad_tag", 0, f'{found} is not a tag of the form [Name "value"]', found=found)
    return 0, pieces[0][1:-1], pieces[1].replace("\1", "\\").replace("\2", '"')


def write_record(record: Record) -> str:
    lines = [
        "[" + name + ' "' + value.replace("\\", "\\\\").replace('"', '\\"') + '"]'
        for name, value in written_tags(record)
    ]
    moves = [str(move) for move in record.moves]
    if record.notes:
        from game.records.movetext import annotated_lines

        lines += [""] + annotated_lines(record)
    elif moves:
        lines += [""] + [" ".join(moves[start : start + 14]) for start in range(0, len(moves), 14)]
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > MAX_RECORD:
        raise too_long()
    return text
