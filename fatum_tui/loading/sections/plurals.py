"""Read plural forms, and check them against the adventure's language."""

from __future__ import annotations

from collections.abc import Collection

from fatum_tui.loading import keys
from fatum_tui.loading.context import Context
from fatum_tui.loading.sections.paragraphs import read_line
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, key_of
from fatum_tui.model.plurals import ENGLISH, FORMS, PluralNames, PluralRule
from fatum_tui.text.grammar import listed, quoted
from fatum_tui.text.plurals import plural_rule

# Between them, these take every form that any language has for whole numbers.
_SAMPLE_COUNTS = (*range(120), 1_000_000)


def _language_rule(context: Context) -> PluralRule | None:
    if context.language is None or not context.language.word:
        return ENGLISH
    rule = plural_rule(context.language.word)
    if rule is None:
        context.error(
            context.language,
            f"plurals go by the language, and {quoted(context.language.word)} is not a known language code. "
            "Write its code, such as en, fr or pt-BR, or that of a language which counts alike.",
        )
    return rule


def checked_rule(context: Context, node: Node, given: Collection[str]) -> PluralRule:
    """Give the language's rule, and check that the forms `given` in a mapping leave no count without one."""
    rule = _language_rule(context)
    if rule is None:
        return ENGLISH
    context.spend(len(_SAMPLE_COUNTS) // 4, node)
    examples = {rule.form(count): count for count in reversed(_SAMPLE_COUNTS)}
    forms = [f'"{form}"' for form in FORMS if form in examples]
    language = quoted(context.language.word if context.language else "en")
    for form in given:
        if form != "other" and form not in examples and isinstance(node, Mapping) and form in node.values:
            fix = 'Remove it, or correct "language" at the top of the main file.'
            if form == "zero":
                fix = 'For none at all, choose the words with "if".'
            message = f'the language {language} has no plural form "{form}", only {listed(forms)}. {fix}'
            context.error(key_of(node, form), message)
    missing = [f'"{form}" (as for {examples[form]:,})' for form in FORMS if form in examples and form not in given]
    if missing and "other" not in given and not context.has_unknown_keys(node, keys.PHRASES["count"]):
        context.error(node, f"some counts have no form here. Add {listed(missing)}.")
    return rule


def read_plural(context: Context, node: Node | None, name: str) -> PluralNames | None:
    """Read the `plural` of a number. Its `name` is the form `one`, unless that is given."""
    if node is None:
        return None
    if isinstance(node, Scalar):
        rule = _language_rule(context) or ENGLISH
        # Where the language has no singular, the author who gives a plural still means the name for 1.
        return PluralNames(
            rule if rule.form(1) == "one" else ENGLISH, (("one", name), ("other", read_line(context, node) or name))
        )
    fields = context.fields(node, keys.PLURAL, '"plural"')
    if not isinstance(node, Mapping):
        return None
    names = {"one": name} | {form: read_line(context, written) or name for form, written in fields.items()}
    return PluralNames(checked_rule(context, node, names), tuple(names.items()))
