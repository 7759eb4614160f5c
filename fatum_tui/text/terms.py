"""Format formulas, conditions, costs and texts in the words and ids that their author wrote."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar, assert_never

from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.answers import TypedAnswer
from fatum_tui.model.paths import Test
from fatum_tui.model.terms import FATE_FACES, Condition, Formula, Target, Text

LONGEST_PHRASE = 240

# Phrases are made lazily, so that one of 10,000 terms costs no more than the part of it that is shown.
Words: TypeAlias = Iterator[str]
_Item = TypeVar("_Item")

_OPPOSITES = {
    "at_least": "below",
    "at_most": "above",
    "above": "at_most",
    "below": "at_least",
    "equals": "is_not",
}


def clipped(words: Iterable[str], longest: int = LONGEST_PHRASE) -> str:
    phrase = ""
    for word in words:
        phrase += word
        if len(phrase) > longest:
            cut = phrase[:longest]
            return f"{cut.rpartition(' ')[0] or cut}..."
    return phrase


def joined(items: Iterable[_Item], between: str, say: Callable[[_Item], Iterable[str]]) -> Words:
    for position, item in enumerate(items):
        if position:
            yield between
        yield from say(item)


def id_in_words(id: str) -> str:
    """Turn an id into words that a screen reader says without spelling out its punctuation."""
    return " ".join(re.split(r"[_.:/-]+", id)).strip() or id


def clipped_list(names: Iterable[str], between: str = ", ") -> str:
    """Join names, and cut the result short if it is long."""
    return clipped(joined(names, between, lambda name: (name,)))


class TermFormatter:
    """Formats terms for authors.

    With `screen_reader` there are words for the signs that speech drops. With `by_name`, things go by their names and
    titles instead of their ids.
    """

    def __init__(self, adventure: Adventure, screen_reader: bool = False, by_name: bool = False) -> None:
        self._numbers, self._scenes, self._by_name = adventure.numbers, adventure.scenes, by_name
        self._plus, self._minus, self._times = ("plus", "minus", "times") if screen_reader else ("+", "-", "x")
        self._or = " or " if screen_reader else "|"
        self._negative = "minus " if screen_reader else "-"

    def id(self, id: str) -> str:
        return id_in_words(id) if self._by_name else id

    def number(self, slot: int) -> str:
        number = self._numbers[slot]
        if self._by_name and number.resource_slot is not None:
            return f"{self.number(number.resource_slot)} maximum"
        return number.name if self._by_name and number.name not in ("", number.id) else self.id(number.id)

    def _scene(self, id: str) -> str:
        title = self._scenes[id].title if self._by_name else ()
        # A title with something to fill in could name its own scene's visits.
        return title[0] if len(title) == 1 and isinstance(title[0], str) else self.id(id)

    def integer(self, number: int) -> str:
        return f"{self._negative}{-number}" if number < 0 else str(number)

    def formula(self, formula: Formula) -> str:
        return clipped(self._formula(formula))

    def condition(self, condition: Condition) -> str:
        return clipped(self._condition(condition))

    def cost(self, cost: Iterable[tuple[Target, Formula]]) -> str:
        return clipped(joined(cost, " and ", lambda due: (*self._grouped(due[1]), " ", *self._formula(due[0]))))

    def test(self, test: Test) -> str:
        """The roll and what it is set against, with each part written out where it is used."""
        return clipped(self._test(test))

    def text(self, text: Text) -> str:
        """A title or a label, with what would be filled in left in braces."""
        return " ".join(clipped(self._text(text)).split())

    def _test(self, test: Test) -> Words:
        parts = dict(test.parts)

        def written_out(formula: Formula) -> Formula:
            if type(formula) is terms.Sum:
                return terms.Sum(tuple(term for term in map(written_out, formula.terms) if term != 0) or (0,))
            return parts.get(formula.name, formula) if type(formula) is terms.TestVariable else formula

        yield from self._formula(written_out(test.roll))
        if test.difficulty is not None:
            yield f" {(test.succeeds or 'against').replace('_', ' ')} "
            yield from self._formula(written_out(test.difficulty))

    def _text(self, text: Text) -> Words:
        for block in text:
            if isinstance(block, str):
                yield block
            elif type(block) is terms.TextIf:
                yield from joined(filter(None, (block.then, block.otherwise)), "or ", self._text)
            elif type(block) is terms.StyledParagraph or type(block) is terms.Verse:
                yield from self._runs(block.runs)
            elif type(block) is terms.Picture:
                yield from self._text(block.alt)
            else:
                assert_never(block)
            yield " "

    def _runs(self, runs: terms.Runs) -> Words:
        for content, _, _ in runs:
            if isinstance(content, str):
                yield content
            elif type(content) is terms.Fill:
                yield f"{{{self.formula(content.formula)}}}"
            elif type(content) is terms.NamePlaceholder:
                yield f"{{{content.who}}}"
            elif type(content) is terms.JoinMark:
                yield "{+}"
            elif type(content) is terms.Phrase:
                yield f"{{{self.id(content.name)}}}"
            else:
                # The other choices stand only inside a phrase, which goes by its name.
                assert type(content) is terms.InlineIf and type(content.when) is terms.Compare
                yield f"{{{self.formula(content.when.left)}? "
                sides = (content.then, content.otherwise) if content.otherwise else (content.then,)
                yield from joined(sides, self._or, self._runs)
                yield "}"

    def _formula(self, formula: Formula) -> Words:
        if isinstance(formula, int):
            yield self.integer(formula)
        elif type(formula) is terms.Read:
            yield self.number(formula.slot)
        elif type(formula) is terms.Named:
            yield self.id(formula.id) if formula.slot is None else self.number(formula.slot)
        elif type(formula) is terms.TestVariable:
            yield self.id(formula.name)
        elif type(formula) is terms.Foe:
            yield self.id(f"foe.{formula.key}")
        elif type(formula) is terms.Dice:
            yield from self._dice(formula)
        elif type(formula) is terms.AggregateOfPart:
            yield f"{self.id(formula.part)}{self._aggregate(formula.aggregate)}"
        elif type(formula) is terms.Sum:
            yield from self._sum(formula.terms)
        elif type(formula) is terms.Minus:
            yield self._negative
            yield from self._grouped(formula.term)
        elif type(formula) is terms.Times:
            yield from joined(formula.terms, f" {self._times} ", self._grouped)
        elif type(formula) is terms.Divide:
            yield from self._grouped(formula.term)
            yield f" divided by {formula.by}"
        elif type(formula) is terms.Highest or type(formula) is terms.Lowest:
            yield "highest of " if type(formula) is terms.Highest else "lowest of "
            yield from joined(formula.terms, " and ", self._grouped)
        elif type(formula) is terms.FormulaIf:
            yield from self._grouped(formula.then)
            yield " if "
            yield from self._condition(formula.when)
            if formula.otherwise != 0:
                yield ", else "
                yield from self._grouped(formula.otherwise)
        elif type(formula) is terms.LookUp:
            yield "table entry for "
            yield from self._grouped(formula.key)
        elif type(formula) is terms.Visits:
            yield f"visits to {self._scene(formula.scene)}"
        elif type(formula) is terms.EnemiesLeft:
            yield self.id("enemies_left")
        else:
            assert_never(formula)

    def _grouped(self, formula: Formula) -> Words:
        while type(formula) is terms.Sum and len(formula.terms) == 1:
            formula = formula.terms[0]
        if _is_one_word(formula):
            yield from self._formula(formula)
        else:
            yield "("
            yield from self._formula(formula)
            yield ")"

    def _sum(self, added: tuple[Formula, ...]) -> Words:
        if len(added) <= 1:
            yield from self._formula(added[0] if added else 0)
            return
        for position, term in enumerate(added):
            if position and isinstance(term, int) and term < 0:
                yield f" {self._minus} {-term}"
            elif type(term) is terms.Minus:
                yield f" {self._minus} " if position else self._negative
                yield from self._grouped(term.term)
            else:
                yield f" {self._plus} " if position else ""
                yield from self._sum(term.terms) if type(term) is terms.Sum else self._grouped(term)

    def _dice(self, dice: terms.Dice) -> Words:
        yield from self._grouped(dice.dice)
        space = "" if isinstance(dice.dice, int) else " "
        if dice.faces == FATE_FACES:
            yield f"{space}dF"
        elif dice.faces:
            yield " dice with faces "
            yield from joined(dice.faces, ", ", self._formula)
        elif isinstance(dice.sides, int):
            yield f"{space}d{dice.sides}"
        else:
            yield " dice of "
            yield from self._grouped(dice.sides)
            yield " sides"
        yield (" exploding" if dice.explode else "") + self._aggregate(dice.aggregate)

    def _aggregate(self, aggregate: terms.DiceAggregate) -> str:
        return "" if aggregate.kind == "sum" else f" {aggregate.kind.replace('_', ' ')} {self.integer(aggregate.n)}"

    def _condition(self, condition: Condition, denied: bool = False, inside: str = "") -> Words:
        """`inside` is the word that joins the condition to its neighbours."""
        if type(condition) is terms.Not:
            yield from self._condition(condition.condition, not denied, inside)
        elif type(condition) is terms.Compare:
            yield from self._comparison(condition, denied)
        elif type(condition) is terms.Visited:
            scene = self._scene(condition.scene)
            yield f"not visited {scene}" if denied else f"visited {scene}"
        elif type(condition) is terms.At:
            scenes = clipped_list(map(self._scene, condition.scenes), " or ")
            yield f"not at {scenes}" if denied else f"at {scenes}"
        elif type(condition) is terms.AllOf or type(condition) is terms.AnyOf:
            yield from self._junction(condition, denied, inside)
        else:
            assert_never(condition)

    def _junction(self, junction: terms.AllOf | terms.AnyOf, denied: bool, inside: str) -> Words:
        word = "and" if (type(junction) is terms.AllOf) != denied else "or"
        if not junction.conditions:
            yield "always" if word == "and" else "never"
        elif len(junction.conditions) == 1:
            yield from self._condition(junction.conditions[0], denied, inside)
        else:
            bracketed = inside not in ("", word)
            if bracketed:
                yield "(both " if word == "and" else "(either "
            yield from joined(junction.conditions, f" {word} ", lambda part: self._condition(part, denied, word))
            if bracketed:
                yield ")"

    def _comparison(self, comparison: terms.Compare, denied: bool) -> Words:
        left, right = comparison.left, comparison.right
        how = _OPPOSITES[comparison.how] if denied else comparison.how
        if type(left) is terms.Read and self._numbers[left.slot].kind not in ("value", "round", "maximum"):
            name = self.number(left.slot)
            if (how, right) in (("at_least", 1), ("above", 0)):
                yield f"has {name}"
                return
            if (how, right) in (("at_most", 0), ("below", 1)):
                yield f"lacks {name}"
                return
        yield from self._formula(left)
        yield f" {how.replace('_', ' ')} "
        yield from self._formula(right)


def _is_one_word(formula: Formula) -> bool:
    if type(formula) is terms.Dice:
        plain = formula.aggregate == terms.SUM and not formula.explode and formula.faces in (None, FATE_FACES)
        return plain and isinstance(formula.dice, int) and isinstance(formula.sides, int)
    return isinstance(formula, int | terms.Read | terms.Named | terms.TestVariable | terms.Foe | terms.EnemiesLeft)


def answer_note(answer: TypedAnswer) -> str:
    """Tell an author which typed answers an entry takes."""
    if not answer.accepted:
        return "any other answer" if answer.position else "any answer"
    return "answer " + " or ".join(f'"{line}"' for line in answer.accepted)
