"""The review of a whole game, for the guide's picture."""

from game import Game
from tests.support.scenes.screens import Way

LOST = Game.from_record("""
[Circle "JBEXOSbKFUdHGfVRZaTLeDMgIcYQPCWNA"]
[Leather "20"]
[FirstLevel "3"]

. . EAAA OAAA . KADB dCAC HBAA GBBA RCDA ZDAA aADB eFAE MAFA . . hAAA . IFAA QEEA hBAA PDDD NAIA AGAA JEHF BBEC hCFA
. . . bDFC FHGC UBGA TGDA LFHB hCGA DAFA YHAA CFFA SGCB hCIA fBFB gGFA
""")
_WHOLE_REVIEW_MS = 600_000


def story_and_turning_move(visit):
    way = Way(visit()).load(LOST).press("end.review")
    way.page.locator(".story li").nth(2).wait_for(timeout=_WHOLE_REVIEW_MS)
    yield way.table
    yield way.click(".story button").until(".verdict").table
