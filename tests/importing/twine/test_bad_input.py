"""Whatever a passage holds, a book comes out that can be played, or a limit is named."""

import re
from random import Random

import pytest

from fatum_tui import Run
from tests.importing.twine.random_stories import random_story
from tests.importing.twine.support import imported, story_data
from tests.importing.twine.test_formats import LINKS, LOST, WORDS

_PIECE = re.compile(r"\w+|\s+|<<|>>|\[\[|\]\]|.")


def damaged_story(story_format, seed):
    """A random story in which some pieces of markup are dropped, moved or taken from the other tests."""
    random = Random(seed)
    examples = [text for name, text, *_ in (*WORDS, *LINKS, *LOST) if name == story_format]
    passages = []
    for name, tags, text in random_story(story_format, seed):
        pieces = _PIECE.findall(text[:300] + "".join(random.sample(examples, 2)))
        for _ in range(random.randint(0, 6)):
            at = random.randrange(len(pieces))
            pieces[at : at + random.randint(0, 1)] = random.choice([[], [random.choice(pieces)]])
        passages.append((name, tags, "".join(pieces)))
    return story_data(story_format, passages)


@pytest.mark.parametrize("story_format", ["Harlowe", "SugarCube", "Chapbook"])
@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_story_is_imported_and_every_loss_has_its_comment(story_format, seed, tmp_path):
    story = imported(tmp_path, damaged_story(story_format, seed), "story.html")
    for problem in story.problems:
        assert problem.code == "styling" or f"line {problem.source.line}: " in story.text
    run, random = Run.begin(story.adventure, seed=seed), Random(seed)
    for _ in range(20):
        if run.view.actions:
            action = random.choice(run.view.actions)
            run = run.play(action, answer="x" if action.ask else None)
