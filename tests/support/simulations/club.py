"""Devices with clubs and online games but no screens, and whole events among them."""

from collections import Counter

from game.tournament.tables import ROUND_ROBIN, SWISS
from tests.support.simulations.online import Device, World
from web.clubs.games import FORFEIT, SCORE, Result
from web.clubs.links import ClubLink
from web.clubs.open_clubs import OpenClubs


class Member(Device):
    def __init__(self, world, beside=None, date_off=0):
        super().__init__(world, beside, date_off)
        self.clubs = OpenClubs(self.pool, self.store)
        self.platform.loop.draw = lambda: (self.games.follow(True), self.clubs.follow())
        self.club = self.run(self.clubs.open, beside.club.link.id) if beside else None

    def found(self):
        self.club = self.run(self.clubs.found, "Tuesday Quilters", "Olga")
        return self

    def enter(self, link, name):
        self.club = self.run(self.clubs.join, ClubLink.parse(link.fragment()), name)
        return self

    def look_on(self, link):
        self.club = self.run(self.clubs.screen, ClubLink.parse(link.for_screen(self.network).fragment()))
        return self

    @property
    def key(self):
        return self.club.state.me

    @property
    def tournament(self):
        return self.club.state.tournament

    def organise(self, action, *values):
        self.run(getattr(self.club.organiser, action), *values)

    def sit_down(self):
        return self.open(self.club.own_pairing.game.ticket(self.network, self.club.seat))

    def standings(self):
        tournament = self.tournament
        rows = tournament.standings() if tournament else []
        return [(row.place, tournament.players[row.player].name, row.points, *row.tie_breaks) for row in rows]


def until(world, condition, seconds=3600):
    """Gives the seconds that it took."""
    for waited in range(0, seconds, 2):
        if condition():
            return waited
        world.wait(2)
    raise AssertionError("it never came about")


def club_of(world, count):
    """An organiser, and so many members whom she has seen."""
    olga = Member(world).found()
    members = [Member(world).enter(olga.club.link, f"Player {number}") for number in range(count)]
    until(world, lambda: len(olga.club.state.members) == count + 1)
    return olga, members


def begun(world, count, system=SWISS, rounds=3, clock=""):
    """The same, once they all have their first round."""
    olga, members = club_of(world, count)
    olga.organise("start_tournament", system, rounds, clock, [one.key for one in members], [])
    until(world, lambda: all(one.tournament and one.tournament.current for one in members))
    return olga, members


def seated(members, pairing):
    return [next(one for one in members if one.key == key) for key in pairing.game.keys]


class EventfulEvening:
    """One event on strict and lossy relays, with mishaps by lot. It keeps its own count of who has won what."""

    def __init__(self, seed):
        world = self.world = World(seed, relays=3)
        chance = self.chance = world.random
        for number, relay in enumerate(world.relays):
            relay.draw_habits(chance, may_be_useless=number == 2)
            relay.delay = lambda: chance.choice([20, 20, 200, 1500])
            relay.copies = lambda: chance.choice([0, 1, 1, 1, 2])
            relay.keeps = lambda: chance.random() < 0.9
        self.system, self.mishaps, self.winners = chance.choice([SWISS, SWISS, ROUND_ROBIN]), Counter(), {}
        self.organiser = Member(world).found()
        self.devices = [self.organiser]
        for _ in range(chance.randint(3, 8 if self.system == SWISS else 4)):
            self._arrive()
        self._until(lambda: len(self.organiser.club.state.members) == len(self.devices))
        self.stand_in = self.devices[1].key
        self.organiser.organise("appoint", self.stand_in)

    def play(self):
        keys = [one.key for one in self.devices[self.chance.randrange(2) :]]
        self.organiser.organise("start_tournament", self.system, 3, "", keys, [])
        while True:
            for pairing in self.organiser.tournament.current.pairings:
                self._play_table(pairing)
            self._until(lambda: not self.organiser.tournament.current.unfinished)
            for mishap in (self._latecomer, self._correct, self._take_over, self._lose_relay, self._renew):
                if not self.mishaps[mishap.__name__] and self.chance.random() < 0.15:
                    self.mishaps[mishap.__name__] += 1
                    mishap()
            if not self.organiser.tournament.has_next_round:
                break
            self.organiser.organise("start_round", len(self.organiser.tournament.rounds) + 1)
        self.organiser.organise("finish")
        self.devices.append(Member(self.world).look_on(self.organiser.club.link))
        self._until(lambda: all(one.tournament and one.tournament.is_over for one in self.devices))
        return self

    def points(self):
        """By this count."""
        byes = [key for each in self.organiser.tournament.rounds for key in each.byes if self.system == SWISS]
        return Counter([*self.winners.values(), *byes])

    def _until(self, condition):
        for one in self.devices:
            one.club.connection.is_in_view = True
        until(self.world, condition)

    def _arrive(self):
        device = Member(self.world, date_off=self.chance.choice([0, 0, 0, -40_000, 200_000]))
        self.devices.append(device.enter(self.organiser.club.link, self.chance.choice(["Ana", "Bor", "Živa"])))
        return device

    def _reload(self, device):
        again = self.devices[self.devices.index(device)] = device.reload()
        self.organiser = again if device is self.organiser else self.organiser
        self.mishaps["reload"] += 1
        return again

    def _play_table(self, pairing):
        chance, keys, present = self.chance, pairing.game.keys, {one.key: one for one in self.devices}
        here = [present[key] for key in keys if key in present]
        self._until(
            lambda: all(one.club.own_pairing and one.club.own_pairing.game.id == pairing.game.id for one in here)
        )
        winner = chance.randrange(2) if len(here) == 2 else int(keys[0] not in present)
        self.winners[pairing.address] = keys[winner]
        way = chance.choice(["online", "online", "online", "box", "box", "dispute", "leave"]) if len(here) == 2 else ""
        if way == "leave" and (len(self.organiser.tournament.playing) < 4 or keys[1 - winner] in self._organisers()):
            way = "box"
        self.mishaps[way or "absent"] += 1
        result = Result(winner, SCORE, *[(9, -2), (3, 30)][winner])
        if way == "online":
            self._play_online([one.sit_down() for one in here], winner)
        elif way == "leave":
            here[1 - winner].run(here[1 - winner].club.wish, False)
        elif way:
            for seat, one in enumerate(here):
                one.run(one.club.report, pairing, Result(seat, SCORE, 5, 5) if way == "dispute" else result)
        if way in ("dispute", ""):
            self.organiser.organise("rule", pairing, result if way else Result(winner, FORFEIT))
        if here and chance.random() < 0.2:
            self._reload(next(one for one in self.devices if one.key == here[0].key))

    def _organisers(self):
        return self.organiser.key, self.stand_in

    def _play_online(self, pair, winner):
        for _ in range(self.chance.randint(2, 4)):
            self._until(
                lambda: len({len(one.game.moves) for one in pair}) == 1 and any(one.play.may_move for one in pair)
            )
            next(one for one in pair if one.play.may_move).move()
        self._until(lambda: len({len(one.game.moves) for one in pair}) == 1)
        pair[1 - winner].resign()

    def _latecomer(self):
        late = self._arrive()
        self._until(lambda: late.tournament)
        late.run(late.club.wish, True)
        self._until(lambda: late.key in self.organiser.tournament.playing)

    def _correct(self):
        pairing = self.chance.choice(self.organiser.tournament.rounds[0].pairings)
        winner = 1 - pairing.result.winner
        self.organiser.organise("rule", pairing, Result(winner, SCORE, 7, 7))
        self.winners[pairing.address] = pairing.game.keys[winner]

    def _take_over(self):
        """The first organiser's phone dies, once what it did has left it."""
        first, (second,) = self.organiser, [one for one in self.devices if one.key == self.stand_in]
        self._until(lambda: first.club.connection.all_sent and second.club.organiser)
        first.kill()
        self.devices.remove(first)
        self.organiser = second
        self._until(lambda: second.club.link.organisers == first.club.link.organisers and second.club.organiser)
        self._until(lambda: second.club.state.board.covers(first.club.state.board.items))
        self._until(lambda: not second.tournament.current.unfinished)
        second.organise("set_playing", first.key, False)

    def _lose_relay(self):
        self.world.relays[self.chance.randrange(2)].stop(forget=True)

    def _renew(self):
        self.organiser.run(self.organiser.club.renew_link)
