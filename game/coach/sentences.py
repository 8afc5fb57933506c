"""The coach's reasons and stories in English, for Python and the command line. The page's catalogue has the same."""

from game.coach.findings import Reason
from game.coach.story import Sentence

# What lies further down a line of play is only likely, and is worded so.
CLAUSES = {
    "seven_lost": "The 7×7 will probably go to your opponent instead of you",
    "seven_given": "Your opponent will probably complete the 7×7",
    "seven_missed": "You will probably miss the 7×7",
    "leather": "The leather on space {count} will probably go to your opponent",
    "hole": "It leaves {count} more square{s} that no patch can fill",
    "room": "You will probably have no room for {letter} later",
    "shuts_out": "It leaves no room for {letter}",
    "empty": "You will probably end with {count} more empty square{s}",
    "leaves": "It leaves {letter} on offer for your opponent",
    "offers": "It puts {letter} on offer for your opponent",
    "offers_free": "It lets your opponent have {letter} for free",
    "run": "Your opponent can then buy {count} patches in a row, with {letter} among them",
    "hands": "Your opponent will probably get {letter}",
    "dear": "You pay more for {letter} in buttons and time than it brings",
    "income": "You would earn {count} more button{s} from {letter}",
    "value": "You would get more for your buttons and time from {letter}",
    "tempo": "You lose an extra move, which could buy {letter}",
    "short": "You will probably be {count} button{s} short of {letter}",
    "bargain": "You pass up {letter}, which brings more than it costs",
    "misses": "You will probably go without {letter}",
}

STORY = {
    "result.won": "You won {mine} to {theirs}",
    "result.lost": "You lost {mine} to {theirs}",
    "result.resignation.you": "You resigned after move {number}",
    "result.resignation.rival": "Your opponent resigned after move {number}",
    "result.time.you": "You ran out of time after move {number}",
    "result.time.rival": "Your opponent ran out of time after move {number}",
    "result.unfinished": "The game has reached move {number}",
    "decided.early": "{result}, with your income at {mine} and your opponent’s at {theirs}.",
    "decided.tie.you": "{result}, because you reached the end first.",
    "decided.tie.rival": "{result}, because your opponent reached the end first.",
    "decided.seven.you": "{result}, and the biggest difference was your 7×7 bonus.",
    "decided.seven.rival": "{result}, and the biggest difference was your opponent’s 7×7 bonus.",
    "decided.squares": (
        "{result}, and the biggest difference was empty squares: you had {mine}, and your opponent had {theirs}."
    ),
    "decided.income": (
        "{result}, and the biggest difference was income: "
        "your quilt paid you {mine} button{s}, and your opponent’s paid {theirs}."
    ),
    "decided.passing": (
        "{result}, and the biggest difference was buttons: passing earned you {mine}, and your opponent {theirs}."
    ),
    "decided.spending": (
        "{result}, and the biggest difference was buttons: "
        "you spent {mine} on patches, and your opponent spent {theirs}."
    ),
    "decided.head_start": (
        "{result}, and the biggest difference was buttons: you began with {mine}, and your opponent with {theirs}."
    ),
    "decided.buttons": (
        "{result}, and the biggest difference was buttons: you ended with {mine}, and your opponent with {theirs}."
    ),
    "turn.you.buy": "The game turned at move {number}, when buying {letter} cost you {points}.",
    "turn.you.pass": "The game turned at move {number}, when passing cost you {points}.",
    "turn.you.place": "The game turned at move {number}, when sewing {letter} in the wrong place cost you {points}.",
    "turn.rival.buy": "The game turned at move {number}, when buying {letter} cost your opponent {points}.",
    "turn.rival.pass": "The game turned at move {number}, when passing cost your opponent {points}.",
    "turn.rival.place": (
        "The game turned at move {number}, when sewing {letter} in the wrong place cost your opponent {points}."
    ),
    "turn.costliest": "No single move turned the game, but move {number} cost you the most: {points}.",
    "turn.steady": "No single move turned the game, and you made no clear mistake.",
    "habit.none": "No habit cost you more than a few points, so there is nothing special to practise.",
    "habit.income.halfway": (
        "Practise buying income early: halfway through, yours was {mine} and your opponent’s {theirs}."
    ),
    "habit.income.end": "Practise buying income: yours only reached {mine}, and your opponent’s {theirs}.",
    "habit.income.move": "Practise buying income: at move {number}, {letter} would have paid you more.",
    "habit.packing.gaps": "Practise packing: your quilt ended up with {count} small hole{s}.",
    "habit.packing.move": "Practise packing: at move {number}, there was a better place for {letter}.",
    "habit.passing.move": (
        "Practise passing: you bought whenever you could, even at move {number}, where a pass was better."
    ),
    "habit.seven.scattered": (
        "Practise building the 7×7: with {covered} squares covered, you were still {count} short of it."
    ),
    "habit.seven.second": "Practise the race for the 7×7: you were {count} square{s} short when your opponent got it.",
    "habit.seven.short": "Practise building the 7×7: you were left {count} square{s} short of it.",
    "habit.worth.move": "Practise weighing up patches: at move {number}, {letter} was better value.",
    "habit.worth.passed": (
        "Practise weighing up patches: at move {number} you passed up {letter}, which brings more than it costs."
    ),
    "habit.worth.bought": "Practise weighing up patches: at move {number}, passing was better than buying {letter}.",
    "habit.ahead.gift": "Practise looking ahead: move {number} left {letter} within your opponent’s reach.",
    "habit.ahead.move": (
        "Practise looking ahead: at move {number}, another choice would have set up your next turns better."
    ),
    "well.best.buy": "Move {number} was your best: buying {letter} beat any other choice by {points}.",
    "well.best.pass": "Move {number} was your best: passing beat any purchase by {points}.",
    "well.hard": "At move {number} you saw through a trap: {letter} looked tempting, but was {points} worse.",
}


def sentence(reason: Reason) -> str:
    clause = CLAUSES[reason.kind].format(letter=f"patch {reason.patch}", count=reason.count, s=_s(reason.count))
    return f"{clause}: about {reason.points} points."


def in_english(told: Sentence) -> str:
    words: dict[str, object] = dict(told.figures)
    points = told.figures.get("points", 0)
    words.update(number=told.number, letter="the leather" if told.patch == "h" else f"patch {told.patch}")
    words.update(points=f"about {points} point{_s(points)}", s=_s(told.count))
    return STORY[told.kind].format(result=in_english(told.result) if told.result else "", **words)


def _s(count: int) -> str:
    return "" if count == 1 else "s"
