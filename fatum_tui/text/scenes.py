"""Words the parts of a view other than the result and the sheet, as lines to be spoken."""

from collections.abc import Iterable

from fatum_tui.engine.view import (
    Choice,
    EndingView,
    FightView,
    FormAnswer,
    FormQuestion,
    InventoryView,
    Opponent,
    SheetEntry,
    ShopView,
    View,
)
from fatum_tui.text import actions, grants, journey, messages
from fatum_tui.text.figures import are_compact, fraction
from fatum_tui.text.joining import and_list, comma_list, sentences, with_colon
from fatum_tui.text.messages import sentence, without_full_stop
from fatum_tui.text.notation import WORDS
from fatum_tui.text.prose import Prose
from fatum_tui.text.sheet import described
from fatum_tui.text.translation import _


def title(scene_title: str) -> str:
    """Announce a scene's title, which speech would not tell from its prose. Empty if it has none."""
    name = messages.place_name(scene_title)
    # Translators: it tells a scene's title from its prose, by ear. Keep it to one short word.
    return sentence(_("Scene: {name}", name=name) if name and name == scene_title else name)


def ending_title(end: EndingView) -> str:
    return sentence(_("Ending: {title}", title=end.title)) if end.title else ""


def scene(view: View) -> list[str]:
    """List the title and each paragraph."""
    return [line for line in (title(view.title), *map(Prose, view.text)) if line]


def shop_summary(shop: ShopView, pack: InventoryView | None) -> str:
    """Give the shop's name, what there is to spend, and the load."""
    return sentences([sentence(shop.name), purse(shop), load(pack)])


def purse(shop: ShopView) -> str:
    return sentence(_("You have {things}", things=messages.amount_of(shop.purse)))


def load(pack: InventoryView | None) -> str:
    """Say how much is carried. Empty without a limit, and past it: `messages.overloaded` then says more."""
    return sentence(messages.room(pack)) if pack and pack.taken <= pack.limit else ""


def opponent(enemy: Opponent, stats: bool = True) -> str:
    """Describe an enemy: "Dog 1: health 4 of 7, Guard 4."."""
    state = messages.condition(enemy)
    if not state and enemy.health is not None:
        spoken = _("health {health} of {maximum}", health=enemy.health, maximum=enemy.maximum)
        if enemy.health_label:
            # Translators: {thing} is the author's own word for an enemy's health, such as "patience".
            spoken = _(
                "{thing} {health} of {maximum}", thing=enemy.health_label, health=enemy.health, maximum=enemy.maximum
            )
        state = fraction(enemy.health, enemy.maximum) if are_compact() else spoken
    figures = [WORDS.beside(name, value) for name, value in enemy.stats] if stats else []
    return sentence(with_colon(enemy.name, comma_list([state, *figures])))


def intent(enemy: Opponent, fight: FightView) -> str:
    """Say what an enemy is about to do. Among several it is named first, unless the words name it."""
    needs_name = enemy.intent and len(fight.enemies) > 1 and enemy.name.casefold() not in enemy.intent.casefold()
    return sentence(with_colon(enemy.name, enemy.intent) if needs_name else enemy.intent)


def yours(fight: FightView) -> str:
    # Translators: the player's health in a fight. {you} is as in "Breath 4 of 7".
    return sentence(_("You: {you}", you=messages.entry(fight.you)))


def fighters(fight: FightView) -> list[str]:
    """List the round, each enemy, the character's health, and last what the enemies are about to do."""
    if fight.opponents_label:
        heading = _("Round {round}. {opponents_label}:", round=fight.round, opponents_label=fight.opponents_label)
    elif len(fight.enemies) == 1:
        heading = _("Fight, round {round}. Opponent:", round=fight.round)
    else:
        heading = _("Fight, round {round}. Opponents:", round=fight.round)
    intents = [intent(enemy, fight) for enemy in fight.enemies if enemy.intent]
    return [heading, *map(opponent, fight.enemies), yours(fight), *intents]


def action(choice: Choice, description: bool = False) -> str:
    """Word an action with its terms: "Buy Rope, 3 Copper, 2 in stock"."""
    terms = messages.terms(choice)
    if choice.taken_before:
        terms.append(journey.taken_before())
    said = comma_list([without_full_stop(choice.label), *terms]) if terms else choice.label
    return described(said, choice.description) if description and choice.description else said


def numbered(labels: Iterable[str]) -> list[str]:
    return [actions.numbered(number, label) for number, label in enumerate(labels, 1)]


def question(asked: FormQuestion, descriptions: bool = True) -> list[str]:
    heading = sentences(
        [described(asked.name, asked.description if descriptions else ""), sentence(messages.asks(asked))]
    )
    return [heading, *numbered(answer(each, descriptions) for each in asked.answers)]


def answer(offered: FormAnswer, description: bool = True) -> str:
    about = about_answer(offered) if description else grants.spoken(offered.grants)
    return described(offered.name, about) if about else offered.name


def about_answer(offered: FormAnswer) -> str:
    """Describe a class or trait, and say what it gives."""
    return sentences([sentence(offered.description), grants.spoken(offered.grants)])


def kept(entries: Iterable[SheetEntry]) -> str:
    return and_list([messages.entry(entry) for entry in entries])


def ending(end: EndingView) -> list[str]:
    lines = [line for line in (ending_title(end), *map(Prose, end.text)) if line]
    closing = [sentence(messages.ending_kind(end))]
    if end.kept:
        closing.append(sentence(_("You keep {things}", things=kept(end.kept))))
    return [*lines, sentences(closing)]
