"""The catalogues that ship, the checks on them, and what play does with a broken one."""

import time

import pytest

from fatum_tui.text import dates, journey, menus, translation
from fatum_tui.text.joining import and_list, sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import typed, use_language
from scripts import translations
from tests.languages.pseudo import pseudo_catalogue

PLACE = "Go back to {place}"


@pytest.fixture
def using(tmp_path, monkeypatch):
    """Use a Russian catalogue that has these entries."""

    def use(entries, rule="n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"):
        header = f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural={rule};\\n"\n\n'
        (tmp_path / "ru.po").write_text(header + entries, encoding="utf-8")
        monkeypatch.setattr(translation, "FOLDER", str(tmp_path))
        use_language("ru")

    return use


@pytest.mark.parametrize("path", translations.catalogues(), ids=lambda path: path.stem)
def test_a_shipped_catalogue_has_every_message_and_no_other(path, template):
    assert list(translations.problems(path, template)) == []


def test_the_check_finds_each_kind_of_fault_and_no_other(template, tmp_path):
    catalogue = pseudo_catalogue(template)
    catalogue.delete("Menu")
    catalogue.add("Long gone", "Давно нет")
    catalogue.get("Quit").flags.add("fuzzy")
    catalogue.get(PLACE).string = "Назад"
    catalogue.get("History").string = "История {"
    catalogue.get("{count} turn").string = ("один ход", "{count} хода", "{count} ходов")
    catalogue.get("yes, y", "typed").string = "да, s"
    translations.write(catalogue, tmp_path / "ru.po")
    found = list(translations.problems(tmp_path / "ru.po", template))
    expected = [
        "'Menu'",
        "stale: 'Long gone'",
        "'Quit'",
        "'Назад' has",
        "stray brace",
        "'один ход' has",
        "'s' would be",
    ]
    assert len(found) == len(expected) and all(any(part in each for each in found) for part in expected), found


def test_a_count_takes_the_form_that_its_language_gives_it(using):
    using(
        'msgid "{count} turn"\nmsgid_plural "{count} turns"\n'
        'msgstr[0] "{count} ход"\nmsgstr[1] "{count} хода"\nmsgstr[2] "{count} "\n"ходов"\n'
    )
    assert [journey.turns_played(count) for count in (1, 3, 11, 21)] == ["1 ход", "3 хода", "11 ходов", "21 ход"]


@pytest.mark.parametrize("broken", ["{gone}", "{place.__class__}", "{place!r}", "{place:>9}", "{", "{0}", "{}", ""])
def test_a_translation_that_cannot_be_filled_in_gives_way_to_the_english(using, broken):
    using(f'msgid "{PLACE}"\nmsgstr "{broken}"\n\nmsgid "Menu"\nmsgstr "\\"Меню\\""\n')
    assert (menus.go_back_to("Арка"), menus.menu_title()) == ("Go back to Арка", '"Меню"')


def test_a_fuzzy_translation_is_not_used(using):
    using('#, fuzzy\nmsgid "Menu"\nmsgstr "Меню"\n\nmsgid "Quit"\nmsgstr "Выход"\n')
    assert (menus.menu_title(), menus.quit()) == ("Menu", "Выход")


@pytest.mark.parametrize("rule", ["n +", "7", "n/0"])
def test_a_broken_plural_rule_does_not_stop_play(using, rule):
    using('msgid "{count} turn"\nmsgid_plural "{count} turns"\nmsgstr[0] "{count} turns"\n', rule)
    assert journey.turns_played(2) == "2 turns"


def test_an_authors_braces_stay_as_they_are(using):
    using(f'msgid "{PLACE}"\nmsgstr "Назад: {{place}}"\n')
    assert menus.go_back_to("{place} {0} %s {") == "Назад: {place} {0} %s {"


def test_a_translated_word_never_takes_over_an_english_one(using):
    using('msgctxt "typed"\nmsgid "look, l"\nmsgstr "Обзор, s, о"\n\nmsgctxt "typed"\nmsgid "status, s"\nmsgstr ""\n')
    assert (typed("look, l"), typed("status, s")) == (("обзор", "о", "look", "l"), ("status", "s"))


def test_punctuation_and_dates_come_from_the_catalogue(using):
    entries = [
        ("between sentences", "{first} {second}", "{first}{second}"),
        ("between items", "{first}, {second}", "{first}、{second}"),
        ("list", "{others} and {last}", "{others}と{last}"),
        ("full stop", "{text}.", "{text}。"),
        ("month", "March", "3月"),
        ("", "{day} {month} {year}", "{year}年{month}{day}日"),
    ]
    using("".join('msgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n'.format(*entry) for entry in entries))
    assert sentences([sentence(and_list("犬猫鳥")), sentence("「行け。」")]) == "犬、猫と鳥。「行け。」"
    assert dates.date(time.struct_time((2026, 3, 9, 0, 0, 0, 0, 1, 0))) == "2026年3月9日"
