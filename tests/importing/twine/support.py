"""Write small Twine stories, and import them."""

import json
from html import escape

from fatum_tui import Run
from fatum_tui.importing.convert import import_story
from tests.importing.support import labels


def twee(story_format, passages):
    """A Twee file. `passages` is the text after its first header, which is that of the passage `Start`."""
    return f":: StoryTitle\nA story\n\n:: StoryData\n{json.dumps({'format': story_format})}\n\n:: Start\n{passages}\n"


def story_data(story_format, passages, title="A story"):
    """The element that a published page or an archive holds, from (name, tags, text). The first passage starts."""
    elements = "".join(
        f'<tw-passagedata pid="{number}" name="{escape(name)}" tags="{tags}">{escape(text)}</tw-passagedata>'
        for number, (name, tags, text) in enumerate(passages, 1)
    )
    return (
        f'<tw-storydata name="{escape(title)}" startnode="1" ifid="6F1D0C52-7B0E-4D0A-9A57-3C1E5B7A9D20" '
        f'format="{story_format}" options="" hidden>{elements}</tw-storydata>'
    )


def imported(folder, text, name="story.twee"):
    (folder / name).write_text(text, encoding="utf-8")
    return import_story(str(folder / name))


def played(story, *choices, seed=0):
    run = Run.begin(story.adventure, seed=seed)
    for choice in choices:
        run = run.play(run.view.actions[labels(run).index(choice)])
    return run


def losses(story):
    return [(problem.source.line, problem.subject) for problem in story.problems]
