import re

from game.levels import LEVELS
from tests.support.games import ROOT
from tests.support.texts import CATALOGUES
from tools.art import faces, sounds
from web.ui.faces import MATCH, opponent_face, seeded_face

SPRITE = (ROOT / "web/art/faces.svg").read_text("utf-8")


def parts(face):
    return set(re.findall(r"#([\w-]+)", face.markup))


def test_the_files_that_ship_are_those_that_the_tools_make():
    assert faces.sprite() == SPRITE
    assert {path.name for path in (ROOT / "web/art").glob("*.wav")} == set(sounds.sounds())


def test_a_sound_is_the_same_each_time_that_it_is_made():
    assert sounds.sounds() == sounds.sounds()


def test_every_opponent_has_a_face_a_name_of_its_own_and_its_lines():
    opponents, words = [*LEVELS, MATCH], CATALOGUES["en"]
    for opponent in opponents:
        [part] = parts(opponent_face(opponent))
        assert f'id="{part}"' in SPRITE
        assert all(words[f"opponent.{opponent}.{line}"] for line in ("style", "hello", "won", "lost"))
    assert len({words[f"opponent.{opponent}.name"] for opponent in opponents}) == len(opponents)


def test_seeded_faces_use_every_part_of_the_sprite_and_seldom_repeat():
    made = [seeded_face(f"Quilter {number} 李") for number in range(300)]
    assert set().union(*map(parts, made)) == set(re.findall(r'id="((?:backdrop|animal|fur|trim)-\d+)"', SPRITE))
    assert len({face.markup for face in made}) > 270
