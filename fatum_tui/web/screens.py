"""Lays out the whole page: the title card, a question before play, or a turn with its tools and its sheet."""

from collections.abc import Callable, Iterable
from functools import partial

from fatum_tui.engine.results import Paragraph
from fatum_tui.engine.view import View
from fatum_tui.session import menus, undo
from fatum_tui.session.fight_on import action_to_repeat
from fatum_tui.session.menus import MenuCommand, MenuItem
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import actions as action_words
from fatum_tui.text import fight_on, forecast, journey, key_labels, pages
from fatum_tui.text import menus as menu_words
from fatum_tui.text import undo as undo_words
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import sheet as sheet_labels
from fatum_tui.text.visual.fights import shown_round
from fatum_tui.web.commands import PageCommands
from fatum_tui.web.dialogs import review
from fatum_tui.web.dialogs.settings import show_help
from fatum_tui.web.drawing import scene, title
from fatum_tui.web.drawing.choices import choice_list
from fatum_tui.web.drawing.creation import creation_form
from fatum_tui.web.drawing.fight import fight_table
from fatum_tui.web.drawing.menus import ListEntry, menu, menu_entry, tool
from fatum_tui.web.drawing.prose import authored, plain_paragraphs
from fatum_tui.web.drawing.results import round_report
from fatum_tui.web.drawing.sheet import character_sheet, vital_entries
from fatum_tui.web.elements import Content, Element, button, element, optional
from fatum_tui.web.window import BrowserWindow


class PageScreens(PageCommands):
    """Draws whichever screen the session calls for."""

    def __init__(self, window: BrowserWindow, session: SavedSession) -> None:
        super().__init__(window, session)
        self._notices: list[str] = []
        self._text: tuple[Paragraph, ...] | None = None
        self._old_text: tuple[Paragraph, ...] | None = None

    def show_afresh(self) -> None:
        self._text = None
        super().show_afresh()

    def show_turn(self) -> None:
        session = self.session
        self._notices = session.take_notices()
        spoken = self._notices
        if session.has_view:
            view = session.view
            self._old_text, self._text = self._text, view.text
            self.target.settle(view)
            spoken = [*spoken, scene.spoken_turn(view)]
        self.window.show_page(self._screen(), is_new_turn=True)
        self.window.announce(" ".join(spoken))

    def redraw(self) -> None:
        self._notices += self.session.take_notices()
        self.window.show_page(self._screen(), is_new_turn=False)

    def _screen(self) -> Content:
        session = self.session
        if question := session.run_question:
            answers = (menu_entry(label, partial(self._answer_question, choose)) for label, choose in question.answers)
            return self._question(question.title, question.message, answers)
        if session.lost:
            ways_on = self._entries(menus.start_menu(session))
            return self._question(menu_words.lost_scene_title(), session.lost.message, ways_on)
        return self._turn(session.view) if session.has_view else self._title_screen()

    def _answer_question(self, choose: Callable[[], None]) -> None:
        choose()
        self.show_afresh()

    def _entries(self, items: Iterable[MenuItem]) -> list[ListEntry]:
        offered = (item for item in items if item.command not in (MenuCommand.QUIT, MenuCommand.LIBRARY))
        return [menu_entry(label, partial(self.choose, command), detail) for command, label, detail in offered]

    def _drawn_notices(self) -> list[Element]:
        return [element("p.notice", notice) for notice in self._notices]

    def _question(self, heading: str, message: str, answers: Iterable[ListEntry]) -> Content:
        asked: Content = [element("h2.title", heading), plain_paragraphs("p", message), menu(answers)]
        return [
            self._masthead(self._start_tools()),
            element("div.spread", element("main", self._drawn_notices(), asked)),
        ]

    def _title_screen(self) -> Content:
        card = self.session.title_card
        begin = (
            button(
                "button.tool" if place else "button.primary",
                partial(self.choose, command),
                label,
                data_number=place + 1,
            )
            for place, (command, label, _) in enumerate(menus.start_menu(self.session))
        )
        tools = element("nav.tools", self._start_tools(), aria_label=menu_words.menu_title())
        drawn = title.title_card(card, begin)
        return element("main.front", self._drawn_notices(), drawn, title.endings_found(card), tools)

    def _start_tools(self) -> list[Element]:
        return [
            tool(journey.map_key_label(), "p", self._show_map),
            tool(menu_words.saves(), "v", self.show_saves),
            tool(menu_words.settings(), "s", self.show_settings),
            tool(key_labels.help(), "?", partial(show_help, self.window)),
        ]

    def _masthead(self, tools: Content, vitals: Content = None) -> Element:
        navigation = element("nav.tools", tools, aria_label=menu_words.menu_title())
        return element("header.masthead", authored("h1", self.session.adventure.title), vitals, navigation)

    def _turn(self, view: View) -> Content:
        actions = ActionList.of(view, self.target.position)
        main = element(
            "main",
            self._drawn_notices(),
            scene.story(view, self._old_text),
            self._fight(actions),
            self._ways_on(actions),
            data_turn=self.session.turn,
            data_ended=view.ending is not None,
        )
        sheet, is_playing = None, not (view.form or view.ending)
        if is_playing and not self.session.settings.sheet_folded and (view.sheet.entries or view.sheet.class_name):
            heading = element("h2.unseen", sheet_labels.title(), id="sheet-title")
            drawn = character_sheet(view.sheet, described=False)
            sheet = element("aside.sheet", heading, drawn, aria_labelledby="sheet-title")
        vitals = vital_entries(view.sheet.entries) if is_playing else None
        return [self._masthead(self._run_tools(actions), vitals), element("div.spread", main, sheet)]

    def _fight(self, actions: ActionList) -> Content:
        fight, report = actions.view.fight, shown_round(actions.view)
        if fight is None:
            return None
        table = fight_table(fight, report, actions, self._aim_at)
        if report is None:
            return table
        return [table, element("section", element("h2.rubric", fight_labels.last_round()), round_report(report))]

    def _aim_at(self, position: int) -> None:
        view = self.session.view
        if view.fight and self.target.aim(view, position):
            self.redraw()
            self.window.announce(action_words.target(view.fight.enemies[position - 1].name))

    def _ways_on(self, actions: ActionList) -> Content:
        session, view = self.session, actions.view
        if view.form:
            return creation_form(view.form, partial(self.create, view.form))
        if view.ending or view.stuck:
            ways = menu(self._entries(menus.ways_on(session, has_library=False, screen_reader=False)))
            if view.ending:
                return [title.ending(view.ending, session.title_card, session.run_summary()), ways]
            return [element("p.notice", session.stuck_message), ways]
        with_odds, tools = session.settings.forecast, []
        if action_to_repeat(view, self.target.position):
            tools.append(tool(fight_on.title(), "f", self.fight_on))
        if with_odds and actions.with_odds():
            tools.append(tool(forecast.title(), "o", partial(review.show_odds, self.window, actions)))
        return element("section.actions", choice_list(actions, self.play, with_odds), optional("div.tools", tools))

    def _run_tools(self, actions: ActionList) -> list[Element]:
        session, view, tools = self.session, actions.view, []
        if undo.can_undo(session):
            tools.append(tool(undo_words.undo_label(), "u", partial(self.choose, MenuCommand.UNDO)))
        if undo.can_redo(session):
            tools.append(tool(undo_words.redo_label(), "y", partial(self.choose, MenuCommand.REDO)))
        if not view.form:
            tools.append(tool(key_labels.sheet(), "c", partial(review.show_sheet, self.window, actions, self.play)))
        if view.pages:
            tools.append(tool(pages.title(), "a", partial(review.show_pages, self.window, view)))
        # On a narrow screen these are left to the menu.
        more = [tool(menu_words.history(), "h", partial(self.choose, MenuCommand.HISTORY)), *self._start_tools()]
        return [*tools, element("span.more", more), tool(menu_words.menu_title(), "m", self._show_menu)]

    def _show_menu(self) -> None:
        entries = self._entries(menus.offered_run_menu(self.session, has_library=True))
        entries.insert(1, menu_entry(journey.map_menu_label(), self._show_map))
        entries.append(menu_entry(key_labels.help(), partial(show_help, self.window)))
        self.window.open_dialog(menu_words.menu_title(), menu(entries))

    def _show_map(self) -> None:
        if journey_map := self.session.journey_map():
            review.show_map(self.window, journey_map)
