"""CLDR's plural rules, compiled from Babel's data so that choosing a form needs neither Babel nor a file."""

import re
from functools import lru_cache

from fatum_tui.model.plurals import ENGLISH, FORMS, PluralRelation, PluralRule

_RELATION = re.compile(r"(\w)(?: mod (\d+))? (not )?in ([\d.,]+)")


@lru_cache(maxsize=64)
def plural_rule(language: str) -> PluralRule | None:
    """Give the rule for a language tag such as `ru` or `pt-PT`, or None if CLDR has no such language."""
    subtags = language.replace("_", "-").split("-")
    if subtags[0].lower() == "en":
        return ENGLISH
    # Imported late: it is slow to start, and English needs none of it.
    from babel import Locale, UnknownLocaleError

    for tag in ("-".join(subtags), subtags[0]):
        try:
            return _compiled(dict(Locale.parse(tag, sep="-").plural_form.rules))
        except (ValueError, UnknownLocaleError):
            continue
    return None


def _compiled(rules: dict[str, str]) -> PluralRule:
    cases = []
    for form in FORMS:
        for alternative in rules[form].split(" or ") if form in rules else ():
            relations = [_relation(*found) for found in _RELATION.findall(alternative)]
            # The operands other than n and i describe a fraction or an exponent, so they are 0 for a whole number.
            if all(relation.holds(0) for operand, relation in relations if operand not in "ni"):
                cases.append((form, tuple(relation for operand, relation in relations if operand in "ni")))
    return PluralRule(tuple(cases))


def _relation(operand: str, modulus: str, negated: str, ranges: str) -> tuple[str, PluralRelation]:
    ends = [written.split("..") for written in ranges.split(",")]
    bounds = tuple((int(each[0]), int(each[-1])) for each in ends)
    return operand, PluralRelation(bounds, int(modulus) if modulus else None, bool(negated))
