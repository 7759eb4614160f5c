"""A game with the author's tools, written once for both front ends.

It is played like a `Session`, is always in progress, and keeps nothing on disk. Each tool takes what the author typed.
It returns a sentence on what it did, or raises `PlayError` with one on what would do instead, and changes nothing.
After a tool, show `view` again. Call `refresh` often, or at least before and after waiting for the author.
"""

import os
import random
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from fatum_tui.analysis.unavailable import UnavailableAction, absences
from fatum_tui.analysis.walkthroughs.counterexamples import CounterexampleStatus
from fatum_tui.analysis.walkthroughs.write import as_object, as_yaml
from fatum_tui.authoring import arguments
from fatum_tui.authoring.action_odds import ActionOdds, odds_of, tests_on
from fatum_tui.authoring.file_watcher import FileWatcher
from fatum_tui.authoring.timeline import TimelineEntry, moment_of, retraced, some_character
from fatum_tui.authoring.variables import Variable, figures, maxima
from fatum_tui.authoring.walkthrough_files import OpenWalkthrough, WalkthroughFolder, follow, nearby, shown_path
from fatum_tui.engine.evaluate import Evaluator
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import Choice
from fatum_tui.loading import load
from fatum_tui.model.adventure import Adventure, Ending, Scene
from fatum_tui.model.errors import AdventureError, PlayError, Problem, Source
from fatum_tui.model.sanitize import clean_line
from fatum_tui.session.session import Session, place_in_words
from fatum_tui.storage.format.history import Turn, turn_of
from fatum_tui.storage.settings import SettingsFile
from fatum_tui.text.grammar import counted
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import TermFormatter, clipped_list

# Short enough to remember and to say.
_RANDOM_SEEDS = 10_000
_SAVING_SECONDS = 0.03


class Playtest(Session):
    """With `screen_reader`, formulas and numbers are told in words rather than signs."""

    seed: int

    def __init__(
        self,
        adventure: Adventure,
        seed: int | None = None,
        settings: SettingsFile | None = None,
        screen_reader: bool = False,
    ) -> None:
        super().__init__(adventure, random.randrange(_RANDOM_SEEDS) if seed is None else seed, settings)
        self.screen_reader = screen_reader
        #: Why the files as they are now cannot be played. Meanwhile `adventure` is their last good version.
        self.errors: tuple[Problem, ...] = ()
        self._followed: OpenWalkthrough | None = None
        #: The outcome that the next test to have it will be given.
        self.forced: str | None = None
        self.shelf = WalkthroughFolder(adventure)
        self._watch = FileWatcher(os.path.dirname(adventure.path), adventure.files)
        self._moments: list[TimelineEntry] = []
        self._step = 0
        self._marked: list[TimelineEntry] = []
        self._counted: tuple[Playthrough | None, dict[Choice, list[ActionOdds]]] = (None, {})
        self.start_over()

    # Playing

    def start_over(self) -> None:
        self._marked, self.forced, self._followed = [], None, None
        self._show([moment_of(None, Playthrough.begin(self.adventure, self.seed))], 0)

    def create(self, name: str, choose: Iterable[str]) -> None:
        chosen = list(choose)
        self._move(lambda run, outcome: run.create(name, chosen, outcome=outcome))

    def play(self, choice: Choice) -> None:
        self._move(lambda run, outcome: run.play(choice.id, choice.target, outcome=outcome))

    def _move(self, make: Callable[[Playthrough, str | None], Playthrough]) -> None:
        try:
            after = make(self._seeded(), self.forced)
            self.forced = None
        except PlayError:
            after = make(self._seeded(), None)
        self.advance(after)

    def _seeded(self) -> Playthrough:
        run = self.playthrough
        return run if run.seed == self.seed else replace(run, seed=self.seed)

    def advance(self, playthrough: Playthrough) -> None:
        """Steps that were undone are dropped, unless this is the very move that came next."""
        step = self._step + 1
        if step < len(self._moments) and [playthrough.move] == [each.move for each in self._moments[step].steps]:
            self._show(self._moments, step)
        else:
            self._followed = None
            self._show([*self._moments[:step], moment_of(self.playthrough, playthrough)], step)

    def _show(self, moments: list[TimelineEntry], step: int) -> None:
        self._moments, self._step, self._playthrough = moments, step, moments[step].run

    def leave_ending(self) -> None:
        """There is no title card to go to, and the author may yet step back."""

    def history(self, last: int | None = None) -> list[Turn]:
        first = 0 if last is None else max(self._step + 1 - last, 0)
        runs = [moment.run for moment in self._moments]
        return [turn_of(n, runs[n].view, runs[n - 1].view if n else None) for n in range(first, self._step + 1)]

    @property
    def bookmarked(self) -> str | None:
        return place_in_words(self._marked[-1].run.view) if self._marked else None

    def bookmark(self) -> None:
        self._marked = self._moments[: self._step + 1]

    def return_to_bookmark(self) -> None:
        if not self._marked:
            raise PlayError("there is no bookmark in this run.")
        if self._marked[-1].run.adventure is not self.adventure:
            self._marked = retraced(self.adventure, self._marked)
        self._followed = None
        self._show(self._marked, len(self._marked) - 1)

    @property
    def stuck_message(self) -> str:
        return f'A dead end: "{self.place}" offers nothing to do. See why its actions are absent, step back, or jump.'

    # Looking

    @property
    def place(self) -> str:
        """The id of the scene or the ending."""
        return self.playthrough.state.place

    @property
    def source(self) -> Source:
        adventure = self.adventure
        source = (adventure.scenes.get(self.place) or adventure.endings[self.place]).source
        return source._replace(file=shown_path(source.file))

    @property
    def step(self) -> int:
        """How many moves into the run this is."""
        return self._step

    @property
    def steps(self) -> int:
        """How many moves there are, counting those that `forward` would replay."""
        return len(self._moments) - 1

    def where(self) -> str:
        kind = "Scene" if self.playthrough.state.ending is None else "Ending"
        forced = f" The next test is forced to {self.forced}." if self.forced else ""
        file, line, _ = self.source
        return f"{kind} {self.place}, {file} line {line}. {self._progress()} Seed {self.seed}.{forced}"

    def _progress(self) -> str:
        within = f" in {self.walkthrough_name}" if self.walkthrough else ""
        return f"Step {self.step} of {self.steps}{within}."

    @property
    def walkthrough_name(self) -> str:
        return clean_line(self.walkthrough.name) if self.walkthrough else ""

    def last_move(self) -> str:
        """A sentence on how the run came to this step."""
        moment = self._moments[self._step]
        move, say = moment.intent.played.move, TermFormatter(self.adventure, self.screen_reader)
        if move.kind == "begin":
            return "The run begins."
        if move.kind == "given":
            deeds = [f"set {id} to {say.integer(number)}" for id, number in move.numbers]
            return sentence(f"By hand: {clipped_list([*deeds, *[f'jumped to {move.at}'] * bool(move.at)])}")
        if moment.bridged:
            return f'Jumped over "{move.action}", which no longer goes as it did.'
        deed = f"Created {move.name}" if move.kind == "create" else f'Played "{moment.run.result.action}"'
        details = [*move.choose, *[f"against enemy {move.target}"] * bool(move.target)]
        return sentence(clipped_list([deed, *details, *[f"forced to {move.outcome}"] * bool(move.outcome)]))

    def numbers(self) -> list[Variable]:
        """The enemies' numbers and all the declared ones, hidden or not."""
        return figures(self.playthrough, self.screen_reader)

    def changes(self) -> dict[str, int]:
        """How far this step moved each of `numbers` that it moved."""
        if self._step == 0:
            return {}
        before = {figure.id: figure.value for figure in figures(self._moments[self._step - 1].run, self.screen_reader)}
        moved = {figure.id: figure.value - before.get(figure.id, figure.value) for figure in self.numbers()}
        return {id: change for id, change in moved.items() if change}

    def settable(self) -> dict[str, Variable]:
        """What `set_number` takes, by id."""
        return {figure.id: figure for figure in (*self.numbers(), *maxima(self.playthrough)) if figure.settable}

    def number_named(self, name: str) -> str:
        """The id of the number that `set_number` would take this for."""
        return arguments.number(self.adventure, name).id

    def absent(self) -> list[UnavailableAction]:
        return absences(self.playthrough, self.screen_reader)

    def odds(self, choice: Choice) -> list[ActionOdds]:
        """The first test of one of `view.actions`: none if it rolls none, and several if dice decide which."""
        run = self.playthrough
        if self._counted[0] is not run:
            self._counted = (run, {})
        counted = self._counted[1]
        if choice not in counted:
            counted[choice] = odds_of(run, run.offers[run.view.actions.index(choice)], self.screen_reader)
        return counted[choice]

    def places(self) -> dict[str, str]:
        """The title of each scene and ending, by id: where `jump` can go."""
        say = TermFormatter(self.adventure)
        places: list[Scene | Ending] = [*self.adventure.scenes.values(), *self.adventure.endings.values()]
        return {place.id: say.text(place.title) for place in places}

    def outcomes(self) -> list[str]:
        """What `force` takes here."""
        if self.view.form is not None and self.adventure.creation is not None:
            ids = [outcome.id for test in tests_on(self.adventure.creation) for outcome in test.outcomes]
        else:
            ids = [id for choice in self.view.actions for odds in self.odds(choice) for id in odds.outcomes]
        return list(dict.fromkeys(ids))

    # Changing the run

    def set_number(self, name: str, value: str | int) -> str:
        """`name` is an id, or a name as the sheet shows it."""
        number, wanted = arguments.number(self.adventure, name), arguments.integer(value)
        self.advance(self._seeded().given({number.id: wanted}))
        now = Evaluator(self.adventure, self.playthrough.state).number(number.slot)
        bound = "" if now == wanted else f", which is as {'high' if now < wanted else 'low'} as it goes"
        return f"{number.id} is now {TermFormatter(self.adventure, self.screen_reader).integer(now)}{bound}."

    def jump(self, place: str) -> str:
        """Arrive at a scene or an ending, by its id or title. Its entry effects apply."""
        id, created = arguments.place(self.places(), place), self.playthrough.state.created
        if not created:
            self.advance(some_character(self._seeded()))
        self.advance(self._seeded().given({}, id))
        made = "" if created else ", with the first character that the form offers"
        diverted = "" if self.place == id else f" The standing ending {self.place} then ended the run."
        return f"Jumped to {id}{made}.{diverted}"

    def force(self, outcome: str) -> str:
        """Fix how the next test with this outcome comes out. Nothing, "none" or "off" leaves it to the dice again."""
        self.forced = arguments.outcome(self.outcomes(), outcome)
        return f"The next test is forced to {self.forced}." if self.forced else "The dice decide the next test."

    def change_seed(self, seed: str | int = "") -> str:
        """Roll other dice from here on; at step 0, the starting numbers too. With nothing, any other seed is picked."""
        any_other = (self.seed + random.randrange(1, _RANDOM_SEEDS)) % _RANDOM_SEEDS
        self.seed = arguments.seed(seed) if str(seed).strip() else any_other
        if self._step == 0:
            self.start_over()
        return f"The seed is now {self.seed}."

    def back(self, steps: str | int = 1) -> str:
        """`steps` is a count, or "all"."""
        count = arguments.steps(steps, self.steps)
        if self._step == 0:
            raise PlayError("this is the start of the run, so there is no step to go back to.")
        self._show(self._moments, max(self._step - count, 0))
        return self._progress()

    def forward(self, steps: str | int = 1) -> str:
        """Replay what `back` undid, or the next steps of a walkthrough."""
        count = arguments.steps(steps, self.steps)
        if self._step == self.steps:
            raise PlayError(f"this is the last step, so play an action or step back. {self._last_word()}".strip())
        self._show(self._moments, min(self._step + count, self.steps))
        return f"{self._progress()} {self._last_word() if self._step == self.steps else ''}".strip()

    def _last_word(self) -> str:
        if self.failure:
            return "The walkthrough fails here: " + "\n".join(map(str, self.failure))
        return self.finding.message if self.finding else ""

    # Walkthroughs

    @property
    def walkthrough(self) -> Path | None:
        """The one being stepped through, until the author leaves it by a move of their own."""
        return self._followed.path if self._followed else None

    @property
    def failure(self) -> tuple[Problem, ...]:
        """Why it fails, after its last step here."""
        return self._followed.failure if self._followed else ()

    @property
    def finding(self) -> CounterexampleStatus | None:
        """The flaw at its last step, if check wrote it."""
        return self._followed.finding if self._followed else None

    def write(self, name: str = "") -> str:
        """Write the run up to this step in the adventure's `walkthroughs` folder, never over a file that is there."""
        if self._step == 0:
            raise PlayError("the run has no steps yet, so there is nothing to write. Play an action first.")
        played = [each for moment in self._moments[: self._step + 1] for each in moment.steps]
        # A walkthrough has one seed, so dice that any other rolled are written out.
        moves = [move._replace(dice=()) if seed == self.seed else move for move, seed in played]
        text = as_yaml(as_object(self.seed, moves, with_dice=True))
        path = self.shelf.write(name.strip() or self.shelf.free_name(self.place), text)
        return f"Wrote {counted(len(moves) - 1, 'step')} to {shown_path(path)}."

    def open(self, name: str) -> str:
        """Go to the start of a walkthrough: a path, or the name of one in `shelf.files()`."""
        path = self.shelf.find(name)
        comment = self._follow(path).comment
        self._watch.add([str(path)])
        self.forced = None
        self._show(self._moments, 0)
        verdict = f"It fails after step {self.steps}: {self.failure[0]}" if self.failure else "It passes."
        told = self.finding.message if self.finding else f"{sentence(comment)} {verdict}" if comment else verdict
        return f"Opened {shown_path(path)}, with {counted(self.steps, 'step')} to go forward through. {told}"

    def _follow(self, path: Path) -> OpenWalkthrough:
        followed = self._followed = follow(self.adventure, path)
        self.seed = followed.moments[0].run.seed
        self._show(followed.moments, min(self._step, len(followed.moments) - 1))
        return followed

    # Reloading

    def refresh(self) -> str:
        """Reload if a file has been saved. Gives a sentence if anything came of that; `errors` has the details."""
        changed = self._watch.take_changes()
        if not changed:
            return ""
        before = self.errors
        try:
            adventure = self._load(changed)
        except AdventureError as fault:
            self._watch.add(problem.source.file for problem in fault.problems)
            self.errors = fault.problems
            if self.errors == before and all(Path(path).parent == self.shelf.folder for path in changed):
                return ""
            return f"{counted(len(self.errors), 'error')} in the files. The last good version plays on."
        self.errors = ()
        self._watch.add(adventure.files)
        edited = (adventure.fingerprint, adventure.files) != (self.adventure.fingerprint, self.adventure.files)
        if edited or str(self.walkthrough) in changed:
            return self._adopt(adventure)
        return "Reloaded: the errors are mended." if before else ""

    def _load(self, changed: set[str]) -> Adventure:
        try:
            return load(nearby(self.adventure.path))
        except AdventureError:
            # An editor empties or moves a file for an instant as it saves, and that is no error of the author's.
            time.sleep(_SAVING_SECONDS)
            if not (since := self._watch.take_changes()):
                raise
        changed |= since
        return load(nearby(self.adventure.path))

    def _adopt(self, adventure: Adventure) -> str:
        place, self.adventure = self.place, adventure
        told = ["Reloaded."]
        if self.walkthrough is not None:
            try:
                if finding := self._follow(self.walkthrough).finding:
                    told.append(
                        finding.message if finding.fixed else "The run still leads to where check found the flaw."
                    )
                else:
                    told.append(f"The walkthrough {f'fails after step {self.steps}' if self.failure else 'passes'}.")
            except PlayError as fault:
                self._followed = None
                told.append(f"Closed the walkthrough: {fault}")
        if self.walkthrough is None:
            self._show(retraced(adventure, self._moments), self._step)
            if bridged := [str(n) for n, moment in enumerate(self._moments[: self._step + 1]) if moment.bridged]:
                which = f"step{'s' * (len(bridged) > 1)} {clipped_list(bridged)}"
                told.append(f"The edit changes {which}, so the run jumps over that to keep your place.")
        if self.place != place:
            told.append(f"The run now stands at {self.place} instead of {place}.")
        return " ".join(told)
