"""Every language's texts, by key."""

from game.site.texts import catalogues
from tests.support.games import ROOT

CATALOGUES = catalogues(ROOT)
