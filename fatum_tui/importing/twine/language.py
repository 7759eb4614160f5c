"""Tell a Twine story's language, which its file does not name."""

from __future__ import annotations

import re
from collections import Counter

from fatum_tui.importing.twine.container import TwineStory

_SAMPLED_CHARACTERS = 200_000
#: For each language with a catalogue, frequent words that its neighbours seldom use.
_FREQUENT = {
    "en": "the you and your with",
    "fr": "vous une dans est avec qui pour",
    "de": "und nicht ein eine ist ich dich auf",
    "es": "los las y pero muy hay tienes puedes",
    "ru": "что это вы ты как если его",
}
_KANA = re.compile("[ぁ-ん]")
_FEWEST_SIGNS = 5


def language_of(story: TwineStory) -> str:
    """Give a language only if its words are a fiftieth of the text, and three times as many as any other's."""
    prose = (each.text for each in story.passages if not {"script", "stylesheet"}.intersection(each.tags))
    # Macros, tags and variables are English in any story.
    text = re.sub(r"<<[^<>]*+>>|<[^<>]*+>|\([\w-]++:[^()]*+\)|\$\w++", " ", " ".join(prose)[:_SAMPLED_CHARACTERS])
    words = Counter(re.findall(r"[^\W\d_]++", text.lower()))
    counts = Counter({language: sum(words[each] for each in listed.split()) for language, listed in _FREQUENT.items()})
    counts["ja"] = len(_KANA.findall(text))
    (language, most), (_, second) = counts.most_common(2)
    return language if most >= max(_FEWEST_SIGNS, 3 * second, words.total() / 50) and language != "en" else ""
