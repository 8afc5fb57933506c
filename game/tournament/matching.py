"""How many tables some players can fill, when only some pairs may meet. This is Edmonds's blossom algorithm."""

_NOBODY = -1


def most_pairs(players: "list[str]", allowed: "dict[str, set[str]]") -> int:
    neighbours = [[at for at, other in enumerate(players) if other in allowed[player]] for player in players]
    partner = [_NOBODY] * len(players)
    for start in range(len(players)):
        if partner[start] != _NOBODY:
            continue
        free = [other for other in neighbours[start] if partner[other] == _NOBODY]
        if free:
            partner[start], partner[free[0]] = free[0], start
        else:
            _PathSearch(neighbours, partner, start).augment()
    return (len(players) - partner.count(_NOBODY)) // 2


class _PathSearch:
    """Looks for a path from an unpaired player to another, on which every second step is an existing pair."""

    def __init__(self, neighbours: "list[list[int]]", partner: "list[int]", start: int) -> None:
        self._neighbours, self._partner = neighbours, partner
        self._parent = [_NOBODY] * len(partner)
        self._base = list(range(len(partner)))
        """An odd cycle, or blossom, counts as one player: its base."""
        self._outer = [start]
        """Those at an even distance from the start, in the order in which they were reached."""

    def augment(self) -> None:
        """Makes one more pair, if that can be done."""
        partner, parent, base, outer = self._partner, self._parent, self._base, self._outer
        for player in outer:
            for other in self._neighbours[player]:
                if base[player] == base[other] or partner[player] == other:
                    continue
                if other in outer:
                    self._contract(player, other)
                elif parent[other] == _NOBODY:
                    parent[other] = player
                    if partner[other] == _NOBODY:
                        self._swap_pairs(other)
                        return
                    outer.append(partner[other])

    def _swap_pairs(self, end: int) -> None:
        while end != _NOBODY:
            before = self._parent[end]
            following = self._partner[before]
            self._partner[end], self._partner[before] = before, end
            end = following

    def _bases_to_start(self, player: int) -> "list[int]":
        path = [self._base[player]]
        while self._partner[path[-1]] != _NOBODY:
            path.append(self._base[self._parent[self._partner[path[-1]]]])
        return path

    def _contract(self, one: int, other: int) -> None:
        partner, parent, base = self._partner, self._parent, self._base
        above = self._bases_to_start(one)
        root = next(each for each in self._bases_to_start(other) if each in above)
        blossom = []
        for player, across in ((one, other), (other, one)):
            while base[player] != root:
                blossom += [base[player], base[partner[player]]]
                parent[player], across = across, partner[player]
                player = parent[across]
        for player in range(len(base)):
            if base[player] in blossom:
                base[player] = root
                if player not in self._outer:
                    self._outer.append(player)
