"""Turn the setting of a variable into assignments."""

from __future__ import annotations

from fatum_tui.importing.story import Assign, Body, Remark, Var
from fatum_tui.importing.twine.context import StoryContext
from fatum_tui.importing.twine.lists import ListVariable
from fatum_tui.importing.twine.nodes import Setter
from fatum_tui.importing.twine.player_name import question_of
from fatum_tui.importing.twine.statements import IS_SET, TypedAssign
from fatum_tui.importing.twine.syntax import Apply, is_call
from fatum_tui.importing.twine.typed_answers import OTHER_ANSWER, distinct_answers
from fatum_tui.importing.twine.values import ValueTranslator
from fatum_tui.importing.twine.variables import is_constant_list


def translate_setter(node: Setter, values: ValueTranslator, context: StoryContext) -> Body:
    """Raises `Unsupported`."""
    name, source, variables = node.name, node.spot.source, context.variables
    if context.is_name(name):
        remark = Remark(f"{name} is the character's name, which is asked for as a run begins.")
        return (remark,) if is_call(node.value, "typed") else ()
    if variables.kind(Var(name)) == "list":
        return (*_set_list(node, values, context), Assign(name + IS_SET, True, source))
    value = values.simplify(node.value)
    is_zero = variables.zero_is_unset and value == 0 and value is not False
    unsets = is_call(value, "null") or (is_zero and variables.kind(Var(name)) == "boolean")
    assignment = Assign(name, values.value_for(name, value), source)
    return (assignment, Assign(name + IS_SET, False, source)) if unsets else (assignment,)


def _set_list(node: Setter, values: ValueTranslator, context: StoryContext) -> Body:
    values.known_lists.pop(node.name, None)
    if isinstance(node.value, Apply) and is_constant_list(node.value):
        values.known_lists[node.name] = node.value
        if node.name not in context.variables.searched or context.variables.fixed_list(node.name):
            return ()
    return ListVariable(node.name, context.variables).assign(values.simplify(node.value), node.spot.source)


def ask_for(node: Setter, context: StoryContext) -> Body:
    """Give the statements for a typed line that the story compares with constants."""
    question = context.plain_text(question_of(node), node.spot) or context.index.labels.type_an_answer
    answers = distinct_answers(context.variables.compared_with[node.name])
    typed = TypedAssign(node.name, OTHER_ANSWER, node.spot.source, question=question, answers=answers)
    if context.variables.other_reads[node.name]:
        return typed, node.spot.omit("any use of typed text but comparing it with constants")
    return (typed,)
