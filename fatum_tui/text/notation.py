"""A formula and its dice written out: `WORDS` for the ear, `SIGNS` for the eye."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fatum_tui.engine.results import Amount, Handful, Operation, RolledDie, Working, handfuls
from fatum_tui.text.grammar import listed
from fatum_tui.text.template import Template

_FATE_FACES = (-1, 0, 1)
_MOST_FACES_LISTED = 8
_READINGS = {
    "sum": "",
    "keep_highest": " keep highest {}",
    "keep_lowest": " keep lowest {}",
    "count_at_least": " counting {} or more",
    "count_at_most": " counting {} or less",
}

_Leaf = Callable[[Amount | Handful], str]


def is_fate(handful: Handful) -> bool:
    return handful.faces == _FATE_FACES


@dataclass(frozen=True, slots=True, kw_only=True)
class Notation:
    plus: str
    minus: str
    negative: str
    times: str
    divided: str
    # Around terms that belong together. Speech drops brackets, so words have to mark them.
    group: str
    fate: tuple[str, str, str]

    def number(self, number: int) -> str:
        """Such as "minus 2", or "−2"."""
        return f"{self.negative}{-number}" if number < 0 else str(number)

    def beside(self, name: str, number: int) -> str:
        """Such as "Courage 3". A word parts the figure from a name that ends in one."""
        return f"{name}{' at' if name[-1:].isdigit() else ''} {self.number(number)}"

    def formula(self, working: Working) -> str:
        """What was to be rolled: "2d6 minus 1", or "1d6 + Courage"."""
        return self._written(working, self._named)

    def formula_with_values(self, working: Working) -> str:
        """The same, with what each name stood for: "1d6 plus Courage 3"."""
        return self._written(working, self._named_with_value)

    def face(self, handful: Handful, face: int) -> str:
        return self.fate[face + 1] if is_fate(handful) else self.number(face)

    def dice_term(self, handful: Handful) -> str:
        """Such as "4dF", or "4d6 keep highest 3"."""
        count = len(handful.dice)
        if is_fate(handful):
            term = f"{count}dF"
        elif not handful.faces:
            term = f"{count}d{handful.sides}"
        elif len(handful.faces) > _MOST_FACES_LISTED:
            term = f"{count} marked {'die' if count == 1 else 'dice'}"
        else:
            term = f"{count} {'die' if count == 1 else 'dice'} marked {', '.join(map(self.number, handful.faces))}"
        keeps_all = handful.reading in ("keep_highest", "keep_lowest") and handful.n >= count
        reading = "" if keeps_all else _READINGS[handful.reading].format(self.number(handful.n))
        return term + (" exploding" if handful.explodes else "") + reading

    def _named(self, leaf: Amount | Handful) -> str:
        return self.dice_term(leaf) if isinstance(leaf, Handful) else leaf.name or self.number(leaf.value)

    def _named_with_value(self, leaf: Amount | Handful) -> str:
        if isinstance(leaf, Amount) and leaf.name:
            return f"{leaf.name} at {self.number(leaf.value)}" if leaf.value < 0 else self.beside(leaf.name, leaf.value)
        return self._named(leaf)

    def _written(self, working: Working, leaf: _Leaf) -> str:
        if not isinstance(working, Operation):
            return leaf(working)
        if working.kind == "sum":
            return self._sum(working.terms, leaf)
        terms = [self._grouped(term, leaf) for term in working.terms]
        match working.kind:
            case "minus":
                return self.negative + terms[0]
            case "times":
                return f" {self.times} ".join(terms)
            case "divide":
                return f" {self.divided} ".join(terms)
            case "look_up":
                return f"{terms[0]} on a table, giving {terms[-1]}"
        return f"{working.kind} of {listed(terms)}"

    def _sum(self, terms: Sequence[Working], leaf: _Leaf) -> str:
        if not terms:
            return "0"
        written = [self._summand(terms[0], leaf)]
        for term in terms[1:]:
            if isinstance(term, Operation) and term.kind == "minus":
                written += [self.minus, self._grouped(term.terms[0], leaf)]
            elif isinstance(term, Amount) and term.value < 0 and leaf(term) == self.number(term.value):
                written += [self.minus, str(-term.value)]
            else:
                written += [self.plus, self._summand(term, leaf)]
        return " ".join(written)

    def _summand(self, term: Working, leaf: _Leaf) -> str:
        binds_tightly = isinstance(term, Operation) and term.kind in ("minus", "times", "divide")
        return self._written(term, leaf) if binds_tightly else self._grouped(term, leaf)

    def _grouped(self, term: Working, leaf: _Leaf) -> str:
        written = self._written(term, leaf)
        return self.group.format(written) if isinstance(term, Operation) and len(term.terms) > 1 else written


class SpokenNotation(Notation):
    def dice(self, working: Working) -> str:
        """The faces alone: "4 and 3", or "plus, minus, blank, plus". Empty if no die was rolled."""
        return ", then ".join(self._handful(handful) for handful in handfuls(working) if handful.dice)

    def rolled(self, working: Working) -> str:
        """Such as "1d6 plus Courage 3, rolled 4"."""
        formula, dice = self.formula_with_values(working), self.dice(working)
        return f"{formula}, rolled {dice}" if dice else formula

    def _handful(self, handful: Handful) -> str:
        dice = [" then ".join(self.face(handful, face) for face in die.rolls) for die in handful.dice]
        return ", ".join(dice) if is_fate(handful) else listed(dice)


class SymbolNotation(Notation):
    def change(self, amount: int) -> str:
        """Such as "+1", or "−2"."""
        return f"+{amount}" if amount > 0 else self.number(amount)

    def die(self, handful: Handful, die: RolledDie) -> str:
        """Such as "[4]", or "[6+2]" for one that exploded. One that does not count has round brackets."""
        faces = "+".join(self.face(handful, face) for face in die.rolls)
        return f"[{faces}]" if die.counts else f"({faces})"

    def fallen(self, working: Working) -> str:
        """Write the formula with its dice as they fell: "[4] + 3"."""
        template, dice = self.fallen_template(working)
        return template.format(**dice)

    def worked(self, working: Working) -> str:
        """Write the same with its total: "[4] + 3 = 7". A lone die or number needs none."""
        template, dice = self.worked_template(working)
        return template.format(**dice)

    def fallen_template(self, working: Working) -> tuple[Template, dict[str, str]]:
        """Write `fallen` with a slot for each die that counts, and give what goes in each slot."""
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


WORDS = SpokenNotation(
    plus="plus",
    minus="minus",
    negative="minus ",
    times="times",
    divided="divided by",
    group="bracket {} close bracket",
    fate=("minus", "blank", "plus"),
)
SIGNS = SymbolNotation(plus="+", minus="−", negative="−", times="×", divided="÷", group="({})", fate=("−", " ", "+"))
