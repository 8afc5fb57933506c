"""Strangers' names, such as Velvet Wren 42. A name travels as a number, so nobody can put words of their own in it."""

_FABRICS = (
    "Amber Batik Calico Canvas Chintz Cobalt Coral Cotton Crimson Damask Denim Flannel Gingham Hazel Indigo Ivory"
    " Jade Lace Linen Madras Muslin Ochre Olive Paisley Poplin Russet Saffron Satin Silk Tartan Tweed Velvet"
)
_BIRDS_AND_FLOWERS = (
    "Aster Clover Crane Dahlia Daisy Dove Fern Finch Heather Heron Iris Ivy Juniper Lark Laurel Lilac"
    " Linnet Lotus Magpie Maple Oriole Peony Plover Poppy Puffin Robin Rowan Sage Swift Tulip Willow Wren"
)
_FIRST, _SECOND, _NUMBERS = _FABRICS.split(), _BIRDS_AND_FLOWERS.split(), range(20, 60)
NAMES = len(_FIRST) * len(_SECOND) * len(_NUMBERS)


def name_for(number: int) -> str:
    rest, first = divmod(number, len(_FIRST))
    last, second = divmod(rest, len(_SECOND))
    return f"{_FIRST[first]} {_SECOND[second]} {_NUMBERS[last]}"
