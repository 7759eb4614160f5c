"""Random stories play the same, imported, as in the real story formats."""

import pytest

from tests.importing.twine import referee
from tests.importing.twine.random_stories import random_story
from tests.importing.twine.support import imported, story_data

pytestmark = pytest.mark.skipif(not referee.is_installed(), reason="needs Node.js and `npm install`")

STORIES, TURNS = 6, 30


@pytest.mark.parametrize("story_format", referee.FORMATS)
def test_random_stories_have_the_same_words_and_choices_turn_by_turn(story_format, tmp_path):
    pages = [story_data(story_format, random_story(story_format, seed)) for seed in range(STORIES)]
    path = str(referee.FORMATS[story_format])
    jobs = [{"page": page, "format": path, "seed": seed, "turns": TURNS} for seed, page in enumerate(pages)]
    for page, turns in zip(pages, referee.play_for_real(jobs), strict=True):
        story = imported(tmp_path, page, "story.html")
        assert story.complete
        assert len(turns) == TURNS
        assert referee.first_difference(story.adventure, turns) is None


def test_the_referee_notices_a_changed_word_and_a_changed_choice(tmp_path):
    def page(word, label):
        return story_data("Harlowe", [("Start", "", "[[Go]]"), ("Go", "", f"{word}\n[[{label}->Start]]")])

    job = {"page": page("Rain", "Back"), "format": str(referee.FORMATS["Harlowe"]), "seed": 0, "turns": 3}
    (turns,) = referee.play_for_real([job])
    for changed, what in ((page("Snow", "Back"), "the words"), (page("Rain", "Home"), "the choices")):
        turn, difference = referee.first_difference(imported(tmp_path, changed, "story.html").adventure, turns)
        assert (turn, difference[: len(what)]) == (1, what)
