"""Draws the form on which a character is created."""

from fatum_tui.engine.characters import LONGEST_NAME
from fatum_tui.engine.view import Form, FormAnswer, FormQuestion
from fatum_tui.text import grants, messages, web_page
from fatum_tui.text.visual import creation as labels
from fatum_tui.web.drawing.prose import authored, plain_paragraphs
from fatum_tui.web.elements import Content, Element, FormHandler, element, form, optional, separated

NAME_FIELD = "name"


def question_field(position: int) -> str:
    """Name the inputs of a question. Its fieldset has the same as its id."""
    return f"question-{position}"


def creation_form(asked: Form, on_send: FormHandler) -> Element:
    name = text_field(labels.name_label(), NAME_FIELD, LONGEST_NAME, placeholder=asked.default_name)
    questions = (_question(question_field(position), each) for position, each in enumerate(asked.questions))
    return form("form.creation", on_send, name, questions, element("button.primary", labels.create()))


def text_field(label: Content, name: str, longest: int, **attributes: str | bool) -> Element:
    field = element("input", type="text", name=name, maxlength=longest, autocomplete="off", dir="auto", **attributes)
    return element("label.field", element("span", label), field)


def _question(field: str, question: FormQuestion) -> Element:
    kind = "radio" if question.most == 1 else "checkbox"
    options: list[tuple[str, Content]] = [(answer.id, _answer(answer)) for answer in question.answers]
    if kind == "radio" and question.fewest == 0:
        # A radio button cannot be cleared.
        options.append(("", element("span.label", web_page.none_of_these())))
    drawn = (
        element(
            "label.choice",
            element("span.number", str(number)),
            element("input", type=kind, name=field, value=value, data_number=number, checked=not value),
            element("span.words", words),
        )
        for number, (value, words) in enumerate(options, 1)
    )
    legend = element("legend.rubric", question.name, " ", element("span", messages.asks(question)))
    about = plain_paragraphs("p.about", question.description)
    return element("fieldset", legend, about, drawn, id=field, tabindex=-1)


def _answer(answer: FormAnswer) -> Content:
    told = grants.worth_telling(answer.grants)
    given = (element("span.bad" if each.verb == "lose" else "span.good", grants.written(each)) for each in told)
    abilities = [each for each in told if each.kind == "ability" and each.description]
    parts = [
        authored("b.label", answer.name),
        authored("span.about", answer.description),
        optional("span.given", separated(given)),
        *(authored("span.about", labels.about_ability(each.name, each.description)) for each in abilities),
    ]
    return separated(parts, " ")
