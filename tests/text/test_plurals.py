import subprocess
import sys

import pytest
from babel import Locale, localedata

from fatum_tui.text.plurals import plural_rule
from tests.support import ROOT

COUNTS = [*range(230), *(n * 10**power for n in (1, 2, 4, 21) for power in range(3, 8)), 1001, 1011, 1_000_001, -1, -22]


def test_every_language_counts_as_babel_does():
    languages = sorted({tag.partition("_")[0] for tag in localedata.locale_identifiers()} - {"root"})
    distinct = {str(Locale.parse(tag).plural_form): tag for tag in (*languages, "pt_PT")}
    assert len(distinct) > 30
    for tag in distinct.values():
        expected = Locale.parse(tag).plural_form
        assert [plural_rule(tag).form(count) for count in COUNTS] == [expected(count) for count in COUNTS], tag


@pytest.mark.parametrize(("tag", "form"), [("pt", "one"), ("pt-PT", "other"), ("FR_ca", "one"), ("fr-x-old", "one")])
def test_a_region_counts_where_it_is_known(tag, form):
    assert plural_rule(tag).form(0) == form


@pytest.mark.parametrize("tag", ["Elvish", "English", "", "-", "../fr", "日本語", "fr fr"])
def test_what_is_no_language_has_no_rule(tag):
    assert plural_rule(tag) is None


def test_an_english_book_does_not_import_babel():
    load = "import sys, fatum_tui; fatum_tui.load('tests/cases/rules/words-phrases'); print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", load], cwd=ROOT, text=True) == "False\n"
