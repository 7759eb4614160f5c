"""Play ink stories at random in inkjs and, imported, in Fatum, and report the first turn on which they differ.

The choices, their order and the words must be the same, emphasis and white space aside. It needs Node.js, and
`npm install --no-package-lock`.
"""

import argparse
import json
import re
import subprocess
import sys
import unicodedata
from itertools import takewhile
from pathlib import Path

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.importing.convert import import_story
from fatum_tui.model.errors import AdventureError
from fatum_tui.model.sanitize import clean
from fatum_tui.probability.dice_source import ScriptedDice

PLAYER = Path(__file__).with_name("play_inkjs.js")
_ASIDE = re.compile(r"</?(?:i|em|b|strong|br) */?>|[\s\u200b\u2060]", re.IGNORECASE)
_RAN_OUT = re.compile("ran out of content|reached end of content|Found tunnel onwards")


class FixedDice(ScriptedDice):
    """Every die of a turn falls by one number, as every random number does in `play_inkjs.js`."""

    def __init__(self, chance):
        super().__init__(())
        self._chance = chance

    def face(self, faces):
        return faces[self._chance % len(faces)]


def play_in_inkjs(files, runs, turns):
    """Give for each story its `runs`, each a list of turns, or an `error` if inkjs cannot compile it."""
    command = ["node", str(PLAYER), str(runs), str(turns), *map(str, files)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return [json.loads(line) for line in output.split("\n") if line]


def words(text):
    return _ASIDE.sub("", unicodedata.normalize("NFC", clean(text)))


def told(view):
    paragraphs = [paragraph for event in view.result.events for paragraph in event.text]
    paragraphs += view.text if view.result.arrived else ()
    return "\n".join(map(str, (*paragraphs, *(view.ending.text if view.ending else ()))))


def first_difference(adventure, runs):
    """Replay inkjs's runs, and describe the first difference, or give None."""
    for number, turns in enumerate(runs, 1):
        run, chosen = None, []
        for turn in turns:
            dice = FixedDice(turn["chance"])
            run = (
                run.play(run.view.actions[chosen[-1] - 1].id, dice=dice)
                if run
                else Playthrough.begin(adventure, 0, dice)
            )
            error = turn.get("error", "")
            if error and not _RAN_OUT.search(error):
                # The story is at fault, and ink says nothing of what should follow.
                break
            view = run.view
            theirs = {
                "text": turn["text"],
                "choices": [] if error else [label if words(label) else "…" for label in turn["choices"]],
                "ended": not turn["choices"] and not error,
            }
            ours = {
                "text": told(view),
                "choices": [choice.label or "…" for choice in view.actions],
                "ended": view.ending is not None,
            }
            for key in theirs:
                if _plain(theirs[key]) != _plain(ours[key]):
                    where = f"run {number}, after the choices {chosen}"
                    first, second = _from_the_difference(theirs[key], ours[key])
                    return f"{where}, {key}:\n  inkjs: {first!r}\n  Fatum: {second!r}"
            chosen.append(turn.get("chosen", 0) + 1)
    return None


def _from_the_difference(first, second):
    """Leave out the lines with which both texts begin."""
    if not isinstance(first, str):
        return first, second
    lines = first.split("\n"), second.split("\n")
    same = len(list(takewhile(lambda pair: words(pair[0]) == words(pair[1]), zip(*lines, strict=False))))
    return ["\n".join(each[same:]) for each in lines]


def _plain(value):
    return words(value) if isinstance(value, str) else list(map(words, value)) if isinstance(value, list) else value


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", nargs="+", metavar="STORY", help="an .ink file")
    parser.add_argument("--runs", type=int, default=100, help="how many runs of each story (default: 100)")
    parser.add_argument("--turns", type=int, default=200, help="the most turns in a run (default: 200)")
    arguments = parser.parse_args()
    status = 0
    for file in arguments.stories:
        [played] = play_in_inkjs([file], arguments.runs, arguments.turns)
        if "error" in played:
            print(f"{file}: inkjs cannot play it: {played['error']}")
            status = 1
            continue
        try:
            story = import_story(file)
        except AdventureError as error:
            print(f"{file}: not imported: {error}")
            status = 1
            continue
        difference = first_difference(story.adventure, played["runs"])
        turns = sum(map(len, played["runs"]))
        verdict = f"differs in {difference}" if difference else f"agrees over {arguments.runs} runs ({turns} turns)"
        print(f"{file}: {'complete' if story.complete else 'incomplete'}, and {verdict}", flush=True)
        status |= difference is not None
    return status


if __name__ == "__main__":
    sys.exit(main())
