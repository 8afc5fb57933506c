"""Each reason in English, for Python and the command line. The page has the same sentences in its catalogue."""

from game.coach.findings import Reason

CLAUSES = {
    "seven_lost": "The 7×7 goes to your opponent, and not to you",
    "seven_given": "It lets your opponent complete the 7×7",
    "seven_missed": "You no longer complete the 7×7",
    "leather": "The leather on space {count} goes to your opponent",
    "hole": "It leaves {count} more square{s} that no patch can fill",
    "room": "Later, you have no room for patch {letter}",
    "shuts_out": "It leaves no room for patch {letter}",
    "empty": "You end with {count} more empty square{s}",
    "leaves": "It leaves patch {letter} on offer, and your opponent takes it",
    "offers": "It puts patch {letter} on offer, and your opponent takes it",
    "offers_free": "It puts the free patch {letter} on offer, and your opponent takes it",
    "run": "Your opponent buys {count} patches in a row, with {letter} among them",
    "hands": "Patch {letter} then goes to your opponent",
    "dear": "Patch {letter} costs more in buttons and time than it brings",
    "income": "Patch {letter} would pay {count} more button{s} by the end",
    "value": "Patch {letter} gives more for its buttons and time",
    "tempo": "You lose an extra move, which would buy patch {letter}",
    "short": "It leaves you {count} button{s} short of patch {letter}",
    "bargain": "You pass up patch {letter}, which brings more than it costs",
    "misses": "You go without patch {letter}",
}


def sentence(reason: Reason) -> str:
    clause = CLAUSES[reason.kind].format(letter=reason.patch, count=reason.count, s="s" * (reason.count != 1))
    return f"{clause}: about {reason.points} points."
