import collections
import json
import re
import subprocess

import pytest

from tests.support.games import ROOT
from tests.support.text_keys import keys_by_file
from tests.support.text_values import NOT_TEXTS, pattern_values
from tests.support.texts import CATALOGUES

FORM = re.compile(r"_(zero|one|two|few|many|other)$")
ENGLISH = {FORM.sub("", key): text for key, text in CATALOGUES["en"].items()}
PLURAL = {FORM.sub("", key) for key in CATALOGUES["en"] if FORM.search(key)}


def sources(pattern):
    return "\n".join(path.read_text("utf-8") for path in ROOT.glob(pattern))


def test_five_languages_ship():
    assert set(CATALOGUES) >= {"en", "sl", "de", "fr", "es"}


@pytest.mark.parametrize("lang", sorted(CATALOGUES))
def test_a_language_has_every_key_plural_form_and_placeholder(lang):
    script = f"console.log(...new Intl.PluralRules('{lang}').resolvedOptions().pluralCategories)"
    forms = subprocess.run(["node", "-e", script], capture_output=True, text=True, check=True).stdout.split()
    assert set(CATALOGUES[lang]) == (set(ENGLISH) - PLURAL) | {f"{key}_{form}" for key in PLURAL for form in forms}
    for key, text in CATALOGUES[lang].items():
        assert text.strip()
        assert set(re.findall(r"{{.*?}}", text)) == set(re.findall(r"{{.*?}}", ENGLISH[FORM.sub("", key)])), key


@pytest.fixture(scope="module")
def asked_for():
    """Every key that the code can ask for."""
    found = set().union(*keys_by_file({key.partition(".")[0] for key in ENGLISH}).values()) - NOT_TEXTS
    patterns, values = {key for key in found if "*" in key}, pattern_values()
    assert " ".join(patterns ^ set(values)) == "", "tests/support/text_values.py must say what each * stands for"
    filled = {pattern.replace("*", str(value)) for pattern in patterns for value in values[pattern]}
    return found - patterns | filled


def test_every_key_that_the_page_can_ask_for_exists(asked_for):
    assert " ".join(asked_for - set(ENGLISH)) == ""


def test_every_text_is_used(asked_for):
    """The scripts read the language's name and the troubles. An error's text is found by its code."""
    assert [key for key in set(ENGLISH) - asked_for if not key.startswith(("language", "trouble.", "error."))] == []


def test_every_error_of_a_record_or_a_stored_form_has_words():
    raised = set(
        re.findall(
            r'"((?:record|circle|save|link|backup)_[a-z_]+[a-z])",', sources("game/**/*.py") + sources("web/**/*.py")
        )
    )
    assert len(raised) > 20
    assert {code for code in raised if "error." + code not in ENGLISH} == set()


def test_no_text_is_given_in_two_files():
    files = [*ROOT.glob("web/texts/en/*.json"), *ROOT.glob("web/features/*/texts/**/en.json")]
    counts = collections.Counter(key for path in files for key in json.loads(path.read_bytes()))
    assert set(counts) == set(CATALOGUES["en"])
    assert [key for key, count in counts.items() if count > 1] == []
