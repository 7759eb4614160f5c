"""Offers the library as a numbered list, and plays the adventure that is chosen."""

import math
from functools import partial

from fatum_tui.line_mode import familiar_commands
from fatum_tui.line_mode.console import Quit
from fatum_tui.line_mode.file_browser import FolderMenu
from fatum_tui.line_mode.play import LinePlayer
from fatum_tui.line_mode.prompt import BadInput, Command, Prompt, Prompter, position
from fatum_tui.line_mode.saves import SavesMenu
from fatum_tui.line_mode.settings import SettingsCommands
from fatum_tui.model.sanitize import clean_line
from fatum_tui.session import Library, LibraryEntry, Session, menus, settings_table
from fatum_tui.session.library_entries import LibraryListing
from fatum_tui.session.menus import MenuCommand
from fatum_tui.session.saved_runs import SavedRuns
from fatum_tui.text import commands, file_browser, languages, notices, prompts, saves_screen
from fatum_tui.text import library as words
from fatum_tui.text.joining import sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.scenes import numbered


class LibraryMenu:
    """Lists adventures and opens them. `session` is the one that is open, if any is."""

    def __init__(self, prompter: Prompter, library: Library) -> None:
        self._prompter = prompter
        self._library = library
        self._settings_commands = SettingsCommands(prompter, library, self._switch)
        self.session: Session | None = None
        self._saves = SavesMenu(prompter, self.play)
        self._folders = FolderMenu(prompter, lambda path: self.play(library.open(path)))
        self.switched = False
        #: The player has agreed to quit a run that could not be saved.
        self.gave_up_saving = False
        self._settings_commands.quit = self._quit
        self._settings_commands.reopen = self._change_language

    def show(self) -> None:
        self.close()
        self._library.use_language()
        listing, console = self._library.listing(), self._prompter.console
        if console.is_scripted:  # what a script hears must not depend on the machine's speed
            listing.fill_in(math.inf)
        elif listing.unloaded:
            console.meanwhile = listing.fill_in
        entries, console.status = listing.entries, None
        self._prompter.commands = [
            Command.of(commands.list_adventures(), lambda _: self._prompter.repeat()),
            Command.of(commands.describe_adventure(), partial(self._describe, listing)),
            Command.of(commands.back_to_library(), lambda _: self.show()),
            Command.of(file_browser.open_command(), self._folders.open),
            Command.of(saves_screen.library_saves_command(), partial(self._show_saves, entries)),
            Command.of(commands.folder(), lambda _: self._prompter.say(self._folder())),
            *familiar_commands.in_library(self._prompter),
            *self._settings_commands.commands(),
        ]
        self._prompter.say(*self._library.take_notices())
        if not entries:
            empty = sentences([words.is_empty(), self._folder()])
            self._prompter.ask(Prompt(lambda: [empty], lambda _: self.show()))
            return
        self._prompter.say(words.heading(len({entry.path for entry in entries})))
        self._settings_commands.hint("choices")
        self._prompter.ask(Prompt(partial(self._lines, listing), partial(self._open, entries)))

    def _lines(self, listing: LibraryListing) -> list[str]:
        whole = self._settings_commands.verbosity == "full"
        unfinished = [words.still_reading(len(listing.unloaded))] if listing.unloaded else []
        return [*unfinished, *numbered(_entry(entry, whole) for entry in listing.entries)]

    def play(self, session: Session) -> None:
        def show_saves() -> None:
            self._saves.show(SavedRuns(self._library, session))

        def write_transcript() -> None:
            self._saves.write_transcript(SavedRuns(self._library, session))

        self.session, self._prompter.console.meanwhile = session, None
        LinePlayer(
            self._prompter, self._settings_commands, session, self._leave_run, show_saves, write_transcript
        ).open()

    def _change_language(self) -> None:
        (self.session or self._library).use_language()
        self._prompter.say(languages.changed(settings_table.language(self._library.settings).current.label))
        if self.session:
            self.play(self.session)
        else:
            self.show()

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    def _leaving_question(self, command: MenuCommand) -> str | None:
        confirmation = menus.leaving_confirmation(self.session, command) if self.session else None
        return confirmation.question if confirmation else None

    def _leave_run(self) -> None:
        question = self._leaving_question(MenuCommand.LIBRARY)
        if question is None:
            self.show()
        elif self._prompter.console.is_scripted:
            self._prompter.say(notices.run_not_saved())
            self.show()
        else:
            self._prompter.confirm(prompts.library_all_the_same(question), self.show)

    def _quit(self) -> None:
        question = self._leaving_question(MenuCommand.QUIT)
        if question is None:
            raise Quit
        self._prompter.confirm(prompts.quit_all_the_same(question), self._quit_unsaved)

    def _quit_unsaved(self) -> None:
        self.gave_up_saving = True
        raise Quit

    def _open(self, entries: list[LibraryEntry], line: str) -> None:
        entry = entries[position(line, len(entries))]
        self.play(self._library.open(entry.path, entry.slot))

    def _show_saves(self, entries: list[LibraryEntry], rest: str) -> None:
        if not entries or (not rest and len(entries) > 1):
            raise BadInput(saves_screen.which_adventure())
        self._saves.show(SavedRuns(self._library, entries[position(rest or "1", len(entries))].path))

    def _describe(self, listing: LibraryListing, rest: str) -> None:
        count = len(listing.entries)
        chosen = map(listing.complete, [position(rest, count)] if rest else range(count))
        self._prompter.say(*(_entry(entry, whole=True) for entry in chosen))

    def _folder(self) -> str:
        return words.folder_for_adventures(clean_line(str(self._library.adventures_folder)))

    def _switch(self) -> None:
        self._library.switch_front_end(False, self.session)
        self.switched = True
        raise Quit


def _entry(entry: LibraryEntry, whole: bool) -> str:
    said = [words.title_and_author(entry.title, entry.author if whole else ""), entry.problem]
    if entry.in_progress:
        said.append(words.in_progress(entry.progress))
    if entry.endings_found:
        said.append(words.endings_found(entry.endings_found, entry.endings))
    if whole:
        said.append(sentence(clean_line(entry.description)))
    return sentences(said)
