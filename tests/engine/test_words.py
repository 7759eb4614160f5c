"""Variation, phrases, plurals and words for numbers, as the view gives them."""

import json

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.text.results import describe_result
from fatum_tui.text.views import everything
from tests.support import sample


def begun(text, phrases="{}", n=0, language="en"):
    adventure = sample(f"""
        language: {language}
        values: {{n: {{start: {n}}}, Loud: {{start: 7}}}}
        phrases: {phrases}
        scenes:
          start:
            text: {json.dumps(text, ensure_ascii=False)}
            actions: [{{label: Round, goto: start}}, {{label: Stay, goto: here}}, {{label: Go, goto: end}}]
        endings: {{end: }}
    """)
    return Playthrough.begin(adventure, 0)


def prose(run):
    return "\n\n".join(map(str, run.view.text))


@pytest.mark.parametrize(
    ("text", "without", "held"),
    [
        ("A {n? wet|dry} day", "A dry day", "A wet day"),
        ("A day{n? , again}.", "A day.", "A day, again."),
        ("A day{n?  again}.", "A day.", "A day again."),
        ("A {n?|dry }day", "A dry day", "A day"),
        ("A { n ? wet|dry} day", "A dry day", "A wet day"),
        ("{n? {n} of {Loud? them|us}}", "", "1 of them"),
        ("{n? {{a}}}", "}", "{a}"),
        ("{{n? a|b}} or | ?", "{n? a|b} or | ?", "{n? a|b} or | ?"),
        ("{n? Why?|Who?}", "Who?", "Why?"),
        ("{n? Rain.} Go. {n? Now.} Go. {n? Soon.}", "Go. Go.", "Rain. Go. Now. Go. Soon."),
    ],
)
def test_words_vary_inside_a_sentence(text, without, held):
    assert [prose(begun(text, n=n)) for n in (-1, 0, 1)] == [without, without, held]


def test_emphasis_goes_round_a_choice_and_inside_it():
    (paragraph,) = begun("*a {n? b|c **d** {p}}* e", "{p: '**f**'}").view.text
    assert [(span.text, span.italic, span.bold) for span in paragraph.spans if span.text.strip()] == [
        ("a ", True, False),
        ("c ", True, False),
        ("d", True, True),
        ("f", True, True),
        (" e", False, False),
    ]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("{if: {above: {n: 1}}, then: ' more'}", ["", "", "", " more", " more"]),
        ("{if: {has: n}, then: a, else: {if: {below: {n: 0}}, then: b, else: c}}", list("bcaaa")),
        ("{look_up: n, table: {3: c, 0: a, 1: b}}", list("aabbc")),
        ("{look_up: n, table: {0: , 2: b}}", ["", "", "", "b", "b"]),
        ("{sequence: [a, b, c], by: n}", list("aabcc")),
        ("{cycle: [a, b, c], by: n}", list("cabca")),
        ("{count: n, one: , other: s}", ["", "s", "", "s", "s"]),
        ("'{n}!'", ["-1!", "0!", "1!", "2!", "3!"]),
    ],
)
def test_each_form_of_phrase(phrase, expected):
    assert [prose(begun("<{p}>", f"{{p: {phrase}}}", n))[1:-1] for n in range(-1, 4)] == expected


def test_a_count_goes_by_the_language():
    phrases = "{p: {count: n, one: монета, few: монеты, many: монет}}"
    said = [prose(begun("{n} {p}", phrases, n, "ru")) for n in (0, 1, 3, 11, 21)]
    assert said == ["0 монет", "1 монета", "3 монеты", "11 монет", "21 монета"]


@pytest.mark.parametrize(
    ("words", "language", "expected"),
    [
        ("his iPad", "en", "His iPad"),
        ("¿*él*?", "es", "¿Él?"),
        ("{n} men", "en", "0 men"),
        ("iyi", "tr", "İyi"),
        ("ijs", "nl-BE", "IJs"),
    ],
)
def test_a_capital_in_the_name_gives_one_to_the_words(words, language, expected):
    assert prose(begun("{Her}", f"{{her: '{words}'}}", language=language)) == expected


def test_a_declared_name_wins_over_a_capital():
    assert prose(begun("{Loud} {Her} {her}", "{loud: a, her: b, Her: c}")) == "7 c b"


def test_a_sequence_goes_by_how_often_the_scene_was_left():
    run = begun("{s}{c}{v}", "{s: {sequence: [a, b]}, c: {cycle: [x, y]}, v: {cycle: [0, 1, 2], by: {visits: start}}}")
    said = []
    for action in ("Stay", "Round", "Stay", "Round", "Round"):
        run = run.play(action)
        said.append(prose(run))
    assert said == ["ax0", "by1", "by1", "bx2", "by0"]


MARKET = """
    values:
      temper: {name: Temper, visible: true, shown_as: mood}
      fight: {name: Fight, visible: true, start: 1d1, shown_as: {look_up: fight, table: {1: "Average (+{fight})"}}}
    resources: {hp: {name: Hit point, plural: Hit points, max: [1d1, 6]}}
    items:
      coin: {name: Coin, plural: Coins, currency: true}
      loaf: {name: Loaf, plural: Loaves}
    phrases: {mood: {look_up: temper, table: {0: mild, 2: hot}}}
    shops: {baker: {currency: coin, sells: {loaf: 2}, buys: {loaf: 1}}}
    scenes:
      start:
        shop: baker
        enter_once: [gain: {coin: 5}]
        actions:
          - {label: Haggle, effects: [gain: temper], goto: here}
          - {label: Shout, cost: temper, goto: here}
          - {label: Strain, cost: {hp: 2}, effects: [lose: hp, gain: {hp.max: 2}], goto: here}
          - {label: Brawl, goto: brawl}
      brawl:
        combat:
          enemies: [{health: 9}]
          health: hp
          report: summary
          actions: [label: Duck]
          enemy_turn: {effects: [lose: {hp: 2}]}
          victory: end
          defeat: end
    endings: {end: }
"""


def told(run):
    return " ".join(describe_result(run.view.result, "normal"))


def test_an_amount_has_its_plural_wherever_it_is_told():
    run = Playthrough.begin(sample(MARKET), 0)
    assert "Hit points 7: " in told(run) and "Gained 5 Coins." in told(run)
    for words in ("You have 5 Coins", "Buy Loaf, 2 Coins", "costs 2 Hit points", "Hit points 7 of 7"):
        assert words in everything(run.view)
    shown = everything(run.play("buy:loaf").play("buy:loaf").view)
    for words in ("Spent 2 Coins, 1 left", "Gained 1 Loaf,", "You have 1 Coin.", "for 1 Coin", "2 Loaves"):
        assert words in shown
    for words in ("Spent 2 Hit points", "Lost 1 Hit point,", "Gained 2 maximum Hit points"):
        assert words in told(run.play("Strain"))
    assert "Lost 2 Hit points." in told(run.play("Brawl").play("Duck"))


def test_the_name_in_the_view_stays_the_same_at_any_amount():
    purse = Playthrough.begin(sample(MARKET), 0).view.shop.purse
    assert (purse.name, purse.counted_name) == ("Coin", "Coins")


@pytest.mark.parametrize(
    ("language", "plural", "expected"),
    [
        ("ru", "{few: b, many: c}", "c a b c a"),
        ("ru", "{one: z, other: c}", "c z c c z"),
        ("fr", "b", "a a b b b"),
        ("ja", "b", "b a b b b"),
    ],
)
def test_a_plural_name_goes_by_the_language(language, plural, expected):
    adventure = sample(f"language: {language}\nitems: {{a: {{plural: {plural}}}}}\nscenes: {{start: }}")
    item = adventure.numbers[adventure.slots["a"]]
    assert [item.counted_name(amount) or item.name for amount in (0, 1, 2, 5, 21)] == expected.split()


def test_a_value_is_shown_and_told_in_its_words():
    run = Playthrough.begin(sample(MARKET), 0)
    assert "Temper: mild.\nFight: Average (+1)." in everything(run.view)
    assert told(run).startswith("Fight: Average (+1)")
    assert told(run := run.play("Haggle")) == ""
    assert told(run := run.play("Haggle")) == "Temper: now hot."
    assert told(run.play("Shout")) == "Spent 1 Temper, now mild."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (["It is {+}", "tea."], "It is tea."),
        (["He nods", "{+}, slowly."], "He nods, slowly."),
        (["It is {+}", "{+} tea."], "It is tea."),
        (["Tea", "{+}", "pot"], "Teapot"),
        (["It is {+}", "{n? never}", "*tea*."], "It is tea."),
        (["{+} Alone. {+}"], "Alone."),
        (["One{n? {+}}", "Two"], "One\n\nTwo"),
        (["One{Loud? {+}}", "Two"], "OneTwo"),
        (["Sing: {+}", {"verse": "la\nla"}, "{+} Done."], "Sing:\n\nla\nla\n\nDone."),
    ],
)
def test_a_mark_joins_paragraphs(text, expected):
    assert prose(begun(text)) == expected


def test_a_sentence_runs_from_one_path_into_the_next_but_not_past_a_change():
    adventure = sample("""
        items: {mug: {name: Mug}}
        paths: {tea: {text: tea., goto: start}}
        scenes:
          start:
            text: "{+} A hut."
            actions:
              - {label: Look, text: "It is {+}", goto: tea}
              - {label: Take, text: "It is {+}", effects: [gain: mug], goto: tea}
    """)
    told = {}
    for label in ("Look", "Take"):
        run = Playthrough.begin(adventure, 0).play(label)
        told[label] = [str(each) for event in run.result.events for each in getattr(event, "text", ())]
        assert prose(run) == "A hut."
    assert told == {"Look": ["It is tea."], "Take": ["It is", "tea."]}
