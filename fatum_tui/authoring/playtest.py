"""A session with the author's tools, which the full screen and the line mode drive."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from fatum_tui.analysis.unavailable import UnavailableAction, unavailable_actions
from fatum_tui.analysis.walkthroughs.counterexamples import CounterexampleStatus
from fatum_tui.analysis.walkthroughs.write import as_object, as_yaml
from fatum_tui.authoring import arguments, variables
from fatum_tui.authoring.action_odds import ActionOdds, OddsCache
from fatum_tui.authoring.background_proof import BackgroundProof
from fatum_tui.authoring.descriptions import describe_flow, describe_last_step, describe_move, describe_opened
from fatum_tui.authoring.open_walkthrough import OpenWalkthrough, open_walkthrough
from fatum_tui.authoring.paths import display_path
from fatum_tui.authoring.picture_warnings import with_picture_warnings
from fatum_tui.authoring.reloader import ErrorsChanged, Reloader, RunReloaded
from fatum_tui.authoring.rerun import create_default_character, rerun
from fatum_tui.authoring.timeline import Timeline, record_move
from fatum_tui.authoring.variables import Variable
from fatum_tui.authoring.walkthrough_files import WalkthroughFolder
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import Choice
from fatum_tui.model.adventure import Adventure, Ending, Scene
from fatum_tui.model.errors import PlayError, Problem, Source
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.series import Carry
from fatum_tui.model.walk import tests_on
from fatum_tui.session.session import Session
from fatum_tui.storage.format.history import Turn, turn_of
from fatum_tui.storage.settings import SettingsFile
from fatum_tui.text.grammar import counted
from fatum_tui.text.history import place_in_words
from fatum_tui.text.terms import TermFormatter

# Short enough to remember and to say.
_RANDOM_SEEDS = 10_000


class Playtest(Session):
    """Plays like a `Session`, but is always in progress, keeps nothing on disk, and has the author's tools.

    A tool takes what the author typed, and returns a sentence on what it did. Or it raises `PlayError`, saying what
    would do instead, and changes nothing. After a tool, show `view` again. Call `refresh` often, or at least before and
    after waiting for the author. With `screen_reader`, formulas and numbers are given in words rather than signs.
    """

    seed: int
    _timeline: Timeline

    def __init__(
        self,
        adventure: Adventure,
        seed: int | None = None,
        settings: SettingsFile | None = None,
        screen_reader: bool = False,
    ) -> None:
        adventure = with_picture_warnings(adventure)
        super().__init__(adventure, random.randrange(_RANDOM_SEEDS) if seed is None else seed, settings)
        self.screen_reader = screen_reader
        #: The outcome that the next test to have it will be given.
        self.forced: str | None = None
        self.walkthrough_folder = WalkthroughFolder(adventure)
        self._walkthrough: OpenWalkthrough | None = None
        self._reloader = Reloader(adventure, self.walkthrough_folder.path)
        self._bookmarked_timeline: Timeline | None = None
        self._odds = OddsCache()
        #: Once started, it proves each save. Whoever starts it closes it.
        self.proof = BackgroundProof(adventure.path)
        self.start_over()

    # Playing

    def start_over(self, carry: Carry | None = None) -> None:
        """Begin again, with the same carried character as before unless another is given."""
        self._begin(carry or (self._playthrough.carry if self._playthrough else None))

    def _begin(self, carry: Carry | None) -> None:
        self._bookmarked_timeline = None
        self._walkthrough = None
        self.forced = None
        first = record_move(None, Playthrough.begin(self.adventure, self.seed, carry=carry))
        self._set_timeline(Timeline((first,)))

    def create(self, name: str, choose: Iterable[str]) -> None:
        chosen = list(choose)
        self._make_move(lambda run, outcome: run.create(name, chosen, outcome=outcome))

    def play(self, choice: Choice, answer: str = "") -> None:
        self._make_move(lambda run, outcome: run.play(choice.id, choice.target, outcome=outcome, answer=answer))

    def _make_move(self, move: Callable[[Playthrough, str | None], Playthrough]) -> None:
        """Make a move with the forced outcome. If it has no test with that outcome, keep that for a later move."""
        try:
            after = move(self._with_current_seed(), self.forced)
            self.forced = None
        except PlayError:
            after = move(self._with_current_seed(), None)
        self.advance(after)

    def _with_current_seed(self) -> Playthrough:
        run = self.playthrough
        return run if run.seed == self.seed else replace(run, seed=self.seed)

    def advance(self, playthrough: Playthrough) -> None:
        """Take the run one move on. Steps that were undone are dropped, unless this is the move that came next."""
        if self._timeline.comes_next(playthrough.move):
            self._set_timeline(self._timeline.at(self.step + 1))
        else:
            self._walkthrough = None
            self._set_timeline(self._timeline.followed_by(playthrough))

    def _set_timeline(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._playthrough = timeline.current.run

    def leave_ending(self) -> None:
        """Stay at the ending: there is no title card to go to, and the author may yet step back."""

    @property
    def no_undo(self) -> bool:
        """An author may always step back, whatever the adventure asks of its players."""
        return False

    @property
    def turn(self) -> int:
        return self.step

    @property
    def can_redo(self) -> bool:
        return self.step < self.steps

    def rewind(self, turn: int) -> None:
        self._set_timeline(self._timeline.at(turn))

    def replay_undone(self, turns: int | None) -> None:
        self._set_timeline(self._timeline.at(self.step + (turns or 1)))

    def _kept_turns(self, last: int | None) -> list[Turn]:
        first = 0 if last is None else max(self.step + 1 - last, 0)
        runs = [entry.run for entry in self._timeline.so_far]
        return [turn_of(n, runs[n].view, runs[n - 1].view if n else None) for n in range(first, len(runs))]

    @property
    def bookmarked(self) -> str | None:
        timeline = self._bookmarked_timeline
        return None if timeline is None else place_in_words(timeline.current.run.view)

    def bookmark(self) -> None:
        self._bookmarked_timeline = Timeline(self._timeline.so_far, self.step)

    def return_to_bookmark(self) -> None:
        if self._bookmarked_timeline is None:
            raise PlayError("there is no bookmark in this run.")
        if self._bookmarked_timeline.current.run.adventure is not self.adventure:
            self._bookmarked_timeline = rerun(self.adventure, self._bookmarked_timeline)
        self._walkthrough = None
        self._set_timeline(self._bookmarked_timeline)

    @property
    def stuck_message(self) -> str:
        return f'A dead end: "{self.place}" offers nothing to do. See why its actions are absent, step back, or jump.'

    # Inspecting the run

    @property
    def place(self) -> str:
        """The id of the scene or the ending."""
        return self.playthrough.state.place

    @property
    def source(self) -> Source:
        """Where the scene or the ending is written."""
        source = (self.adventure.scenes.get(self.place) or self.adventure.endings[self.place]).source
        return source._replace(file=display_path(source.file))

    @property
    def step(self) -> int:
        """How many moves into the run this is."""
        return self._timeline.step

    @property
    def steps(self) -> int:
        """How many moves there are, counting those that `forward` would replay."""
        return self._timeline.last_step

    @property
    def _formatter(self) -> TermFormatter:
        return TermFormatter(self.adventure, self.screen_reader)

    def where(self) -> str:
        """Say the place, its file and line, the step and the seed."""
        kind = "Scene" if self.playthrough.state.ending is None else "Ending"
        forced = f" The next test is forced to {self.forced}." if self.forced else ""
        file, line, _ = self.source
        flow = "".join(f" {sentence}" for sentence in describe_flow(self.playthrough))
        return f"{kind} {self.place}, {file} line {line}. {self._progress()} Seed {self.seed}.{forced}{flow}"

    def _progress(self) -> str:
        within = f" in {self.walkthrough_name}" if self.walkthrough else ""
        return f"Step {self.step} of {self.steps}{within}."

    def last_move(self) -> str:
        """Say how the run came to this step."""
        return describe_move(self._timeline.current, self._formatter)

    def numbers(self) -> list[Variable]:
        """List the enemies' numbers and all the declared ones, hidden or not."""
        return variables.all_variables(self.playthrough, self.screen_reader)

    def changes(self) -> dict[str, int]:
        """Return how far this step changed each of `numbers` that it changed."""
        if self.step == 0:
            return {}
        return variables.differences(self._timeline.entries[self.step - 1].run, self.playthrough)

    def settable(self) -> dict[str, Variable]:
        """Return the numbers that `set_number` takes, by id."""
        candidates = (*self.numbers(), *variables.maxima(self.playthrough))
        return {variable.id: variable for variable in candidates if variable.settable}

    def number_named(self, name: str) -> str:
        """Return the id of the number that `set_number` would take this name for."""
        return arguments.find_number(self.adventure, name).id

    def unavailable_actions(self) -> list[UnavailableAction]:
        return unavailable_actions(self.playthrough, self.screen_reader)

    def odds(self, choice: Choice) -> list[ActionOdds]:
        """Return the odds of an action's first test: none if it rolls none, and several if dice decide which."""
        return self._odds.get(self.playthrough, choice, self.screen_reader)

    def places(self) -> dict[str, str]:
        """Return the title of each scene and ending, by id: where `jump` can go."""
        formatter = TermFormatter(self.adventure)
        places: list[Scene | Ending] = [*self.adventure.scenes.values(), *self.adventure.endings.values()]
        return {place.id: formatter.text(place.title) for place in places}

    def outcomes(self) -> list[str]:
        """List the outcomes that `force` takes here."""
        if self.view.form is not None and self.adventure.creation is not None:
            ids = [outcome.id for test in tests_on(self.adventure.creation) for outcome in test.outcomes]
        else:
            ids = [id for choice in self.view.actions for odds in self.odds(choice) for id in odds.outcomes]
        return list(dict.fromkeys(ids))

    # Changing the run

    def set_number(self, name: str, value: str | int) -> str:
        """Set a number, named by its id or as the sheet shows it."""
        number, wanted = arguments.find_number(self.adventure, name), arguments.parse_integer(value)
        self.advance(self._with_current_seed().given({number.id: wanted}))
        actual = self.playthrough.rules().number(number.slot)
        bound = "" if actual == wanted else f", which is as {'high' if actual < wanted else 'low'} as it goes"
        return f"{number.id} is now {self._formatter.integer(actual)}{bound}."

    def jump(self, place: str) -> str:
        """Arrive at a scene or an ending, by its id or title. Its entry effects apply."""
        id, created = arguments.find_place(self.places(), place), self.playthrough.state.created
        if not created:
            self.advance(create_default_character(self._with_current_seed()))
        self.advance(self._with_current_seed().given({}, id))
        character = "" if created else ", with the first character that the form offers"
        diverted = "" if self.place == id else f" The standing ending {self.place} then ended the run."
        return f"Jumped to {id}{character}.{diverted}"

    def force(self, outcome: str) -> str:
        """Force the next test that has this outcome. Nothing, "none" or "off" leaves it to the dice again."""
        self.forced = arguments.find_outcome(self.outcomes(), outcome)
        return f"The next test is forced to {self.forced}." if self.forced else "The dice decide the next test."

    def carry(self, typed: str) -> str:
        """Begin again with a character from an earlier book, as in "first-book coin 12". "off" gives a new one."""
        carry = arguments.parse_carry(self.adventure, typed)
        self._begin(carry)
        return f"Begun again with a character from {carry.book}." if carry else "Begun again with a new character."

    def change_seed(self, seed: str | int = "") -> str:
        """Roll other dice from here on; at step 0, the starting numbers too. With nothing, any other seed is picked."""
        if str(seed).strip():
            self.seed = arguments.parse_seed(seed)
        else:
            self.seed = (self.seed + random.randrange(1, _RANDOM_SEEDS)) % _RANDOM_SEEDS
        if self.step == 0:
            self.start_over()
        return f"The seed is now {self.seed}."

    def back(self, steps: str | int = 1) -> str:
        """Undo a count of steps, or "all"."""
        count = arguments.parse_steps(steps, self.steps)
        if self.step == 0:
            raise PlayError("this is the start of the run, so there is no step to go back to.")
        self._set_timeline(self._timeline.at(self.step - count))
        return self._progress()

    def forward(self, steps: str | int = 1) -> str:
        """Replay what `back` undid, or the next steps of a walkthrough."""
        count = arguments.parse_steps(steps, self.steps)
        at_the_end = describe_last_step(self._walkthrough)
        if self.step == self.steps:
            raise PlayError(f"this is the last step, so play an action or step back. {at_the_end}".strip())
        self._set_timeline(self._timeline.at(self.step + count))
        return f"{self._progress()} {at_the_end}".strip() if self.step == self.steps else self._progress()

    # Walkthroughs

    @property
    def walkthrough(self) -> Path | None:
        """The walkthrough being stepped through, until the author leaves it by a move of their own."""
        return self._walkthrough.path if self._walkthrough else None

    @property
    def walkthrough_name(self) -> str:
        return clean_line(self.walkthrough.name) if self.walkthrough else ""

    @property
    def failure(self) -> tuple[Problem, ...]:
        """Why the walkthrough fails, after its last step here."""
        return self._walkthrough.failure if self._walkthrough else ()

    @property
    def counterexample(self) -> CounterexampleStatus | None:
        """The state of the flaw at the walkthrough's last step, if `fatum check` wrote it."""
        return self._walkthrough.counterexample if self._walkthrough else None

    def write(self, name: str = "") -> str:
        """Write the run up to this step in the adventure's `walkthroughs` folder, never over a file that is there."""
        if self.step == 0:
            raise PlayError("the run has no steps yet, so there is nothing to write. Play an action first.")
        moves = self._timeline.moves_so_far(self.seed)
        text = as_yaml(as_object(self.seed, moves, with_dice=True))
        folder = self.walkthrough_folder
        path = folder.write(name.strip() or folder.free_name(self.place), text)
        return f"Wrote {counted(len(moves) - 1, 'step')} to {display_path(path)}."

    def open(self, name: str) -> str:
        """Go to the start of a walkthrough: a path, or the name of one in `walkthrough_folder`."""
        path = self.walkthrough_folder.find(name)
        walkthrough = self._open_at(path, step=0)
        self._reloader.watch(path)
        self.forced = None
        return describe_opened(walkthrough)

    def open_finding(self, number: int) -> str:
        """Go to the start of the run that shows one of the proof's findings, which count from 1."""
        path = self.proof.walkthrough_file(self.proof.findings[number - 1])
        walkthrough = self._open_at(path, step=0)
        self.forced = None
        return describe_opened(walkthrough, f"finding {number}")

    def check(self) -> None:
        """Start the proof, unless it is under way or done, or the files have errors."""
        if self.proof.status in ("idle", "failed") and not self.errors:
            self.proof.start()

    def _open_at(self, path: Path, step: int) -> OpenWalkthrough:
        self._walkthrough = open_walkthrough(self.adventure, path)
        self.seed = self._walkthrough.entries[0].run.seed
        self._set_timeline(Timeline(self._walkthrough.entries).at(step))
        return self._walkthrough

    # Reloading

    @property
    def errors(self) -> tuple[Problem, ...]:
        """Why the files as they are now cannot be played. Meanwhile `adventure` is their last good version."""
        return self._reloader.errors

    def refresh(self) -> ErrorsChanged | RunReloaded | None:
        """Reload if a file has been saved, and return what came of that, if anything did."""
        result = self._reloader.poll(self.walkthrough)
        # Saving the open walkthrough plays the run again, but leaves the proof as it was.
        same_files = isinstance(result, Adventure) and result.fingerprint == self.adventure.fingerprint
        if result is not None and not (same_files and self.proof.status != "idle"):
            self.proof.files_changed(valid=not self.errors)
        return self._switch_to(result) if isinstance(result, Adventure) else result

    def _switch_to(self, adventure: Adventure) -> RunReloaded:
        """Play the open walkthrough, or else the author's moves, again on an edited adventure."""
        old_place = self.place
        self.adventure = adventure
        closed_because = ""
        if self._walkthrough is not None:
            try:
                self._open_at(self._walkthrough.path, self.step)
            except PlayError as error:
                self._walkthrough = None
                closed_because = str(error)
        if self._walkthrough is None:
            self._set_timeline(rerun(adventure, self._timeline))
        skipped = tuple(step for step, entry in enumerate(self._timeline.so_far) if entry.skipped)
        return RunReloaded(old_place, self.place, self._walkthrough, closed_because, skipped)
