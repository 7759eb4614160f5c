import pickle

from fatum_tui import Run
from fatum_tui.loading import load_text
from fatum_tui.text.labels import DefaultText
from tests.loading.helpers import fight, meaning, source

SHOP = {
    "items": "{coin: {currency: true}, lamp: {name: Lamp, use: here}, horn: {use: {label: Use horn}}}",
    "shops": "{stall: {currency: coin, sells: {lamp: 1}, buys: {lamp: 1}}}",
    "inventory": "{slots: 5}",
}
IN_THE_SHOP = "shop: stall\nenter: [gain: {coin: 3, lamp: 1, horn: 1}]"


def test_the_model_holds_none_of_the_default_words():
    text = source("test: {roll: 1d6, difficulty: 3}, then: end", IN_THE_SHOP, **SHOP)
    text += "  lair:\n    " + fight(enemies="[{health: 3}]")
    stored = repr(meaning(load_text(text.replace("Use horn", "Blow"))))
    words = ("Buy ", "Sell ", "Use ", "Drop ", "Success", "Failure", "Stranger")
    assert "('Enemy', '', None, 3," in stored
    assert [word for word in words if word in stored] == []


def test_a_default_label_is_told_from_the_authors_own():
    view = Run.begin(load_text(source(scene=IN_THE_SHOP, **SHOP)), seed=1).view
    labels = {choice.label: getattr(choice.label, "template", None) for choice in view.actions}
    assert labels == {
        "Go": None,
        "Use horn": None,
        "Buy Lamp": "Buy {}",
        "Sell Lamp": "Sell {}",
        "Use Lamp": "Use {}",
    }
    assert view.sheet.name == "Stranger"
    overloaded = load_text(source(scene=IN_THE_SHOP, **SHOP | {"inventory": "{slots: 1}"}))
    assert [choice.label for choice in Run.begin(overloaded, seed=1).view.actions] == ["Drop Lamp", "Drop horn"]


def verdict_of(test):
    return Run.begin(load_text(source(f"test: {test}, then: end")), seed=1).play("Go").view.result.events[0].verdict


def test_a_default_verdict_is_told_from_the_authors_own():
    default = verdict_of("{roll: 1d6, difficulty: 0}")
    own = verdict_of("{roll: 1d6, difficulty: 0, success: {name: Success}}")
    assert (default, type(default), own, type(own)) == ("Success", DefaultText, "Success", str)
    assert verdict_of("{roll: 1d6, difficulty: 9}") == "Failure"


def test_unnamed_enemies_are_numbered_with_those_named_like_them():
    adventure = load_text(
        source(scene=fight(enemies="[{health: 3}, {name: Enemy, health: 3}, {name: Rat, health: 1}]"))
    )
    names = [enemy.name for enemy in Run.begin(adventure, seed=1).view.fight.enemies]
    assert names == ["Enemy 1", "Enemy 2", "Rat"]
    assert [type(name) for name in names] == [DefaultText, str, str]
    copy = pickle.loads(pickle.dumps(names[0]))
    assert (copy, copy.template, copy.arguments) == ("Enemy 1", "Enemy {}", (1,))
