"""Prints what must be the same on every interpreter. test_interpreters.py runs it on all three."""

from game import Game, PatchworkError, Tree, computer_move, shuffled_circle
from game.chance import SeededRandom
from game.game import read_saved
from game.reader import find_games, read_link
from game.records.fingerprint import fingerprint
from game.records.links import pack
from game.tournament.pairs import next_round
from game.tournament.standings import standings, standings_csv
from game.tournament.tables import PLAYED, ROUND_ROBIN, SWISS

for seed in (0, 7, -3, 10**30):
    game, chance = (
        Game(shuffled_circle(seed), 26 if seed else 20, {"First": 'Žiga "李" \\ 🧵', "Id": "x"}),
        SeededRandom(seed),
    )
    while not game.over:
        moves = game.position.legal_moves()
        events = game.play(moves[chance.below(len(moves))])
        print(len(moves), game.moves[-1], [(e.kind, e.player, e.amount, e.space) for e in events])
    game.annotate(3, "Že }\n\\ so.", "?!", 61_500)
    record = game.record()
    print(record, game.position.scores, game.winner, fingerprint(record), pack(game, 1))
    messy = "\ufeffOur game\r\n" + record.replace("\n", "\r\n").replace("[Circle", "[ circle")
    copies = [
        Game.from_record(messy),
        Game.from_record(messy.encode()),
        read_link(pack(game, 1))[0],
        read_saved(record),
    ]
    print([copy.record() == record for copy in copies])
    for cut in range(0, len(record), 23):
        try:
            print(len(Game.from_record(record[:cut] + record[cut + 2 :]).moves))
        except PatchworkError as error:
            print(error.code, error.message)

link = "https://a.example/#play=" + pack(game, 0)
for sent in (
    "On Sunday:\n> " + record.replace("\n", "\n> ") + "\n\nNice, thanks! 🙂\n--\nAna",
    "(" + link[:60] + "\n" + link[60:] + ").",
    '{"record": "'
    + record.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("Ž", "\\u017d")
    + '"}',
    "\x1b[1m" + record.replace("\n", "\x1b[0m\n"),
    "#record=" + "".join(["%" + hex(256 + byte)[3:] for byte in record.encode()]) + ".",
    "#record=%E0%A4",
    ('[First "Zo\ufffd"]\n' + shuffled_circle(1) + " pass (.) $1\n" + link[:-1]).encode(),
    b"\0",
    "Že spet.\n" * 400 + "“" + game.positions[5].text().replace(" -", " –") + "”.",
    "Že spet. " * 40_000 + shuffled_circle(2) + " 1. . {ž} 2... .",
):
    for found in find_games(sent):
        print(found.error.code if found.error else found.take().record(), found.reader, found.legacy)

tree = Tree(game)
tree.annotate(tree.add(tree.root, "."), intro="Or")
print(tree.game().record())

for system, count in ((SWISS, 32), (SWISS, 7), (ROUND_ROBIN, 8)):
    players, rounds = ["=Ž" + str(number) for number in range(count)], []
    for number in range(8):
        rounds.append(next_round(system, players[number // 3 :], rounds))
        for table in rounds[-1]:
            table.state, table.winner = PLAYED, (table.first, table.second)[chance.below(2)]
        print(*[table.first + " " + str(table.second) for table in rounds[-1]])
    print(standings_csv(standings(system, players, rounds), {player: player for player in players}, ["Place"]))

for levels in ((1, 2), (3, 4), (5, 3)):
    game = Game(shuffled_circle(levels[0]))
    while not game.over:
        game.play(computer_move(game.position, levels[game.position.turn], 12))
    print(game.record())
