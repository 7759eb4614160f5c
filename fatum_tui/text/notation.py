"""Writes out a formula and its dice: `WORDS` to be spoken, `SIGNS` to be seen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal

from fatum_tui.engine.results import Amount, Handful, Operation, RolledDie, Working, handfuls
from fatum_tui.text.figures import are_compact
from fatum_tui.text.joining import and_list, comma_list, joined_by
from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext, pgettext

_FATE_FACES = (-1, 0, 1)
_MOST_FACES_LISTED = 8
_LONGEST_RUN_LISTED = 3

_Operator = Literal["plus", "minus", "times", "divide"]
_Leaf = Callable[[Amount | Handful], str]


def is_fate(handful: Handful) -> bool:
    return handful.faces == _FATE_FACES


def _set_apart(name: str, number: str) -> str:
    # Translators: a name and its value, where they would run together: "Gate 2 at 3", or "Courage at minus 1".
    return pgettext("value", "{name} at {number}", name=name, number=number)


class Notation(ABC):
    """Writes formulas. A subclass supplies the words or signs for the operators."""

    @abstractmethod
    def _negated(self, term: str) -> str: ...

    @abstractmethod
    def _operator(self, kind: _Operator) -> str: ...

    @abstractmethod
    def _bracketed(self, terms: str) -> str: ...

    @abstractmethod
    def _fate_face(self, face: int) -> str: ...

    def number(self, number: int) -> str:
        """Write a number: "minus 2", or "−2"."""
        return self._negated(str(-number)) if number < 0 else str(number)

    def beside(self, name: str, number: int) -> str:
        """Write a name and its number: "Courage 3". A word separates the number from a name that ends in a digit."""
        figure = self.number(number)
        if name[-1:].isdigit():
            return _set_apart(name, figure)
        # Translators: a name and its value, as in "Courage 3".
        return pgettext("value", "{name} {number}", name=name, number=figure)

    def formula(self, working: Working) -> str:
        """Write what was to be rolled: "2d6 minus 1", or "1d6 + Courage"."""
        return self._written(working, self._named)

    def formula_with_values(self, working: Working) -> str:
        """Write a formula with what each name stood for: "1d6 plus Courage 3"."""
        return self._written(working, self._named_with_value)

    def formula_in_figures(self, working: Working) -> str:
        """Write a formula with no names: "1d6 + 3"."""
        return self._written(
            working, lambda leaf: self.dice_term(leaf) if isinstance(leaf, Handful) else self.number(leaf.value)
        )

    def face(self, handful: Handful, face: int) -> str:
        return self._fate_face(face) if is_fate(handful) else self.number(face)

    def dice_term(self, handful: Handful) -> str:
        """Write the dice of a handful: "4dF", or "4d6 keep highest 3"."""
        term, n = self._dice_alone(handful), self.number(handful.n)
        if handful.explodes:
            term = _("{dice} exploding", dice=term)
        if handful.reading in ("keep_highest", "keep_lowest") and handful.n >= len(handful.dice):
            return term
        return {
            "sum": term,
            "keep_highest": _("{dice} keep highest {number}", dice=term, number=n),
            "keep_lowest": _("{dice} keep lowest {number}", dice=term, number=n),
            "count_at_least": _("{dice} counting {number} or more", dice=term, number=n),
            "count_at_most": _("{dice} counting {number} or less", dice=term, number=n),
        }[handful.reading]

    def _dice_alone(self, handful: Handful) -> str:
        count = len(handful.dice)
        # Translators: dice as players write them, as in "4dF" for Fate dice and "2d6".
        if is_fate(handful):
            return _("{count}dF", count=count)
        if not handful.faces:
            return _("{count}d{sides}", count=count, sides=handful.sides)
        sides, lowest, highest = len(handful.faces), min(handful.faces), max(handful.faces)
        ends = {"low": self.number(lowest), "high": self.number(highest)}
        # Translators: dice with unusual numbers on their faces.
        if sides > _LONGEST_RUN_LISTED and len(set(handful.faces)) == sides == highest - lowest + 1:
            return ngettext("{count} die marked {low} to {high}", "{count} dice marked {low} to {high}", count, **ends)
        if sides > _MOST_FACES_LISTED:
            return ngettext(
                "{count} die with {sides} faces from {low} to {high}",
                "{count} dice with {sides} faces from {low} to {high}",
                count,
                sides=sides,
                **ends,
            )
        faces = comma_list(map(self.number, handful.faces))
        return ngettext("{count} die marked {faces}", "{count} dice marked {faces}", count, faces=faces)

    def _named(self, leaf: Amount | Handful) -> str:
        return self.dice_term(leaf) if isinstance(leaf, Handful) else leaf.name or self.number(leaf.value)

    def _named_with_value(self, leaf: Amount | Handful) -> str:
        if isinstance(leaf, Amount) and leaf.name:
            return (
                _set_apart(leaf.name, self.number(leaf.value)) if leaf.value < 0 else self.beside(leaf.name, leaf.value)
            )
        return self._named(leaf)

    def _written(self, working: Working, leaf: _Leaf) -> str:
        if not isinstance(working, Operation):
            return leaf(working)
        if working.kind == "sum":
            return self._sum(working.terms, leaf)
        terms = [self._grouped(term, leaf) for term in working.terms]
        match working.kind:
            case "minus":
                return self._negated(terms[0])
            case "times" | "divide":
                return f" {self._operator(working.kind)} ".join(terms)
            case "look_up":
                return _("{roll} on a table, giving {entry}", roll=terms[0], entry=terms[-1])
            case "highest":
                return _("highest of {terms}", terms=and_list(terms))
        return _("lowest of {terms}", terms=and_list(terms))

    def _sum(self, terms: Sequence[Working], leaf: _Leaf) -> str:
        if not terms:
            return "0"
        written = [self._summand(terms[0], leaf)]
        for term in terms[1:]:
            if isinstance(term, Operation) and term.kind == "minus":
                written += [self._operator("minus"), self._grouped(term.terms[0], leaf)]
            elif isinstance(term, Amount) and term.value < 0 and leaf(term) == self.number(term.value):
                written += [self._operator("minus"), str(-term.value)]
            else:
                written += [self._operator("plus"), self._summand(term, leaf)]
        return " ".join(written)

    def _summand(self, term: Working, leaf: _Leaf) -> str:
        binds_tightly = isinstance(term, Operation) and term.kind in ("minus", "times", "divide")
        return self._written(term, leaf) if binds_tightly else self._grouped(term, leaf)

    def _grouped(self, term: Working, leaf: _Leaf) -> str:
        written = self._written(term, leaf)
        return self._bracketed(written) if isinstance(term, Operation) and len(term.terms) > 1 else written


class SpokenNotation(Notation):
    """Writes formulas in words, for a screen reader."""

    def _negated(self, term: str) -> str:
        if are_compact():
            return f"-{term}"
        # Translators: a negative number, spoken.
        return _("minus {number}", number=term)

    def _operator(self, kind: _Operator) -> str:
        if are_compact() and kind in ("plus", "minus"):
            return "+" if kind == "plus" else "-"
        return {
            "plus": pgettext("operator", "plus"),
            "minus": pgettext("operator", "minus"),
            "times": pgettext("operator", "times"),
            "divide": pgettext("operator", "divided by"),
        }[kind]

    def _bracketed(self, terms: str) -> str:
        if are_compact():
            return f"({terms})"
        # Speech drops brackets, so words have to mark them.
        return _("bracket {terms} close bracket", terms=terms)

    def _fate_face(self, face: int) -> str:
        return (pgettext("Fate die", "minus"), pgettext("Fate die", "blank"), pgettext("Fate die", "plus"))[face + 1]

    def dice(self, working: Working) -> str:
        """Write the faces alone: "4 and 3", or "plus, minus, blank, plus". Empty if no die was rolled."""
        faces = [self._handful(handful) for handful in handfuls(working) if handful.dice]
        # Translators: what stands between the faces of one kind of dice and those of the next. Keep the order.
        return joined_by(_("{first}, then {second}"), faces)

    def rolled(self, working: Working) -> str:
        """Write a formula and its faces: "1d6 plus Courage 3, rolled 4"."""
        formula, dice = self.formula_with_values(working), self.dice(working)
        return _("{formula}, rolled {faces}", formula=formula, faces=dice) if dice else formula

    def _handful(self, handful: Handful) -> str:
        # Translators: what stands between the faces of one die that was rolled again. Keep the order.
        again = _("{first} then {second}")
        dice = [joined_by(again, (self.face(handful, face) for face in die.rolls)) for die in handful.dice]
        return comma_list(dice) if is_fate(handful) else and_list(dice)


class SymbolNotation(Notation):
    """Writes formulas in signs, for the full screen."""

    minus = "−"

    def _negated(self, term: str) -> str:
        return self.minus + term

    def _operator(self, kind: _Operator) -> str:
        return {"plus": "+", "minus": self.minus, "times": "×", "divide": "÷"}[kind]

    def _bracketed(self, terms: str) -> str:
        return f"({terms})"

    def _fate_face(self, face: int) -> str:
        return (self.minus, " ", "+")[face + 1]

    def change(self, amount: int) -> str:
        """Write a signed amount: "+1", or "−2"."""
        return f"+{amount}" if amount > 0 else self.number(amount)

    def die(self, handful: Handful, die: RolledDie) -> str:
        """Write a die: "[4]", or "[6+2]" for one that exploded. One that does not count has round brackets."""
        faces = "+".join(self.face(handful, face) for face in die.rolls)
        return f"[{faces}]" if die.counts else f"({faces})"

    def worked(self, working: Working) -> str:
        """Write a formula's dice as they fell, and its total: "[4] + 3 = 7". A lone die or number needs no total."""
        template, dice = self.worked_template(working)
        return template.format(**dice)

    def fallen_template(self, working: Working) -> tuple[Template, dict[str, str]]:
        """Write a formula as it fell, "{die0} + 3", with a slot for each die that counts, and give the slots' faces."""
        dice: dict[str, str] = {}

        def with_slots(leaf: Amount | Handful) -> str:
            if not (isinstance(leaf, Handful) and leaf.dice):
                return self.number(leaf.value)
            written = ""
            for die in leaf.dice:
                if die.counts:
                    slot = f"die{len(dice)}"
                    dice[slot] = self.die(leaf, die)
                    written += "{" + slot + "}"
                else:
                    written += self.die(leaf, die)
            return written

        return Template(self._written(working, with_slots)), dice

    def worked_template(self, working: Working) -> tuple[Template, dict[str, str]]:
        """Write `worked` with a slot for each die that counts, and give what goes in each slot."""
        template, dice = self.fallen_template(working)
        total = self.number(working.value)
        if template.format(**dice) in (total, f"[{total}]"):
            return template, dice
        return Template(f"{template} = {total}"), dice


WORDS = SpokenNotation()
SIGNS = SymbolNotation()
