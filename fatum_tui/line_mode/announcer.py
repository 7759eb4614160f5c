"""Chooses what to say as a turn ends: only what the player has not heard yet."""

from dataclasses import replace

from fatum_tui.engine.results import Change, Narration, Result
from fatum_tui.engine.view import Choice, FightView, View
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.list_diff import differences
from fatum_tui.text import actions as action_words
from fatum_tui.text import forecast, journey, messages, opening, results, review, scenes
from fatum_tui.text.joining import sentences
from fatum_tui.text.settings import Verbosity

_LONGEST_SHORT_LIST = 4
_MOST_MARKS = 2


def last(view: View, verbosity: Verbosity) -> list[str]:
    """Describe the last result, for someone who has not just played it."""
    action = [review.last_action(view.result.action)] if view.result.action else []
    return action + results.describe_result(view.result, verbosity)


def look(view: View) -> list[str]:
    """Describe all that is here, but for the result and the actions."""
    return scenes.scene(view) + _beside_the_text(view)


def narration(view: View) -> list[str]:
    """Give the author's words in the last result, which set the scene if it has no text of its own."""
    told = tuple(event for event in view.result.events if isinstance(event, Narration))
    return results.describe_result(Result(events=told), "full")


def _opening_gains(view: View, verbosity: Verbosity) -> list[str]:
    return results.describe_result(Result(events=opening.opening_gains(view.result)), verbosity)


def _beside_the_text(view: View) -> list[str]:
    if view.ending:
        return scenes.ending(view.ending)
    if view.shop:
        shop = replace(view.shop, name="") if view.shop.name in view.title else view.shop
        return [scenes.shop_summary(shop, view.sheet.pack)]
    return scenes.fighters(view.fight) if view.fight else []


class TurnAnnouncer:
    """Remembers what has been said since the session was opened."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._actions: Actions | None = None
        self._scenes: set[tuple[str, ...]] = set()
        self._descriptions: set[tuple[str, str]] = set()
        # The terms last given for each action, by id. A use travels with the player, so its terms outlast the scene.
        self._terms: dict[str, list[str]] = {}
        self._terms_of_uses: dict[str, list[str]] = {}
        self._odds_heard: dict[str, str] = {}

    def afresh(self, view: View, verbosity: Verbosity, only_names_same_scene: bool = False) -> list[str]:
        """Describe the whole screen, after resuming or going back."""
        same = self._view is not None and not view.ending and scenes.scene(self._view) == scenes.scene(view)
        is_named = only_names_same_scene and same and verbosity != "full"
        here = [scenes.title(view.title), *_beside_the_text(view)] if is_named else look(view)
        self._arrive(view)
        told = replace(view, result=opening.without_opening_gains(view.result))
        return last(told, verbosity) + here + _opening_gains(view, verbosity)

    def turn(self, view: View, verbosity: Verbosity) -> list[str]:
        """Describe what a move has brought. Silence would sound as if it had not been played, so it is never empty."""
        untold = _untold_changes(view, self._view) if self._view else []
        lines = results.describe_result(opening.without_opening_gains(view.result), verbosity) + untold
        lines += self.news(view, verbosity, view.result.arrived) + _opening_gains(view, verbosity)
        return lines if any(lines) or not view.result.action else [review.done()]

    def news(self, view: View, verbosity: Verbosity, arrived: bool = False) -> list[str]:
        """Describe how the view differs from the one before, apart from its result."""
        before, familiar = self._view, tuple(scenes.scene(view)) in self._scenes
        if before is None or arrived or view.ending != before.ending or bool(view.fight) != bool(before.fight):
            self._arrive(view)
            if familiar and verbosity == "brief" and view.title:
                return [scenes.title(view.title), *_beside_the_text(view)]
            return look(view)
        self._view = view
        heard = scenes.scene(before)
        lines = [line for line in scenes.scene(view) if line not in heard]
        if view.shop and before.shop is None:
            lines += _beside_the_text(view)
        elif view.shop:
            purse = scenes.purse(view.shop) if view.shop != before.shop and verbosity == "brief" else ""
            load = scenes.load(view.sheet.pack) if view.sheet.pack != before.sheet.pack else ""
            lines.append(sentences([purse, load]))
        if view.fight and before.fight:
            if verbosity == "full":
                lines += scenes.fighters(view.fight)
            else:
                lines += _fight_news(view, view.fight, before.fight, verbosity)
        return lines

    def _arrive(self, view: View) -> None:
        self._view, self._actions = view, None
        self._scenes.add(tuple(scenes.scene(view)))
        self._terms.clear()
        self._odds_heard.clear()

    def actions(self, actions: Actions, verbosity: Verbosity, name_target: bool, if_changed: bool) -> list[str]:
        """List the actions, or what has changed in them. With `if_changed`, the same list is never said again."""
        before, self._actions = self._actions, actions
        lines = [messages.overloaded(actions.view)]
        if name_target or before is None or before.aiming_at != actions.aiming_at or verbosity == "full":
            lines.append(actions.target_line())
        marks = _marks_in_all(actions) if before is None and verbosity != "full" else ""
        # The only way on needs no mark.
        marked = not marks and len(actions.choices) > 1
        listing = actions.lines(
            lambda choice: self._wording(choice, actions.view, verbosity, marked),
            lambda choice: self._odds(choice, verbosity),
        )
        rows, earlier = actions.rows(), before.rows() if before else []
        is_long = max(len(rows), len(earlier)) > _LONGEST_SHORT_LIST and verbosity != "full"
        if earlier == rows and (is_long or if_changed or verbosity == "brief"):
            listing = [action_words.unchanged()]
        elif earlier and is_long:
            listing = differences(earlier, rows, listing)
        warning = actions.overload_line()
        is_news = before is None or earlier != rows or before.overload_line() != warning
        return [*lines, *listing, marks, warning if is_news and verbosity != "full" else ""]

    def _odds(self, choice: Choice, verbosity: Verbosity) -> str:
        """Give an action's odds, unless they have just been heard. A warning is always given."""
        whole = forecast.spoken(choice)
        known, self._odds_heard[choice.id] = self._odds_heard.get(choice.id), whole
        if known == whole and verbosity != "full":
            choice = replace(choice, forecast=None)
        elif choice.forecast and choice.forecast.opposed and choice.forecast.chance is not None and verbosity != "full":
            # The other side's dice are long to hear, and the chance sums them up.
            choice = replace(choice, forecast=replace(choice.forecast, need=None))
        return forecast.spoken(choice, chance_only=verbosity == "brief")

    def _wording(self, choice: Choice, view: View, verbosity: Verbosity, marked: bool) -> str:
        if verbosity == "full":
            return scenes.action(choice, description=True)
        choice = replace(choice, overloads=False)
        given = self._terms_of_uses if choice.kind == "use" else self._terms
        known, given[choice.id] = given.get(choice.id), messages.terms(choice)
        if known == given[choice.id]:
            # What is paid for is never said without its price, or it would sound free.
            money = {entry.name for entry in view.sheet.entries if entry.currency}
            prices = tuple(cost for cost in choice.costs if choice.kind == "service" or cost.name in money)
            return scenes.action(replace(choice, costs=prices, stock=None, free=False, taken_before=False))
        ware = choice.subject, choice.description
        is_new_ware = choice.kind == "buy" and verbosity == "normal" and ware not in self._descriptions
        if is_new_ware:
            self._descriptions.add(ware)
        return scenes.action(choice if marked else replace(choice, taken_before=False), description=is_new_ware)


def _marks_in_all(actions: Actions) -> str:
    """Say in one sentence which actions were taken before. Empty if so few were that each can have its mark."""
    taken = [number for number, choice in actions.numbered.items() if choice.taken_before]
    others = [number for number in actions.numbered if number not in taken]
    return journey.taken_before_in_all(taken, others) if len(taken) > _MOST_MARKS else ""


def _untold_changes(view: View, before: View) -> list[str]:
    """Describe the changes to the sheet in a round with no full report, which a sighted player has in view."""
    report = view.result.round
    if before.fight is None or (report is not None and report.summary is None):
        return []
    told = {before.fight.you.name, *(event.name for event in view.result.events if isinstance(event, Change))}
    held = {entry.name for entry in view.sheet.entries}
    changed = [entry for entry in view.sheet.entries if entry not in before.sheet.entries and entry.name not in told]
    gone = [entry.name for entry in before.sheet.entries if entry.name not in held | told]
    said = [review.entries_now(changed)] if changed else []
    return [*said, review.entries_gone(gone)] if gone else said


def _fight_news(view: View, fight: FightView, before: FightView, verbosity: Verbosity) -> list[str]:
    said = [review.round_number(fight.round)] if fight.round != before.round else []
    earlier = {enemy.position: enemy for enemy in before.enemies}
    # Each round's choice turns on the intents, so only `brief` leaves out one that is unchanged.
    repeats_intents = fight.round != before.round and verbosity != "brief"
    intents = []
    for enemy in fight.enemies:
        was = earlier.get(enemy.position)
        fall_was_told = enemy.down and view.result.round is not None
        if (was is None or replace(enemy, intent=was.intent) != was) and not fall_was_told:
            said.append(scenes.opponent(enemy, stats=was is None or enemy.stats != was.stats))
        if enemy.intent and (repeats_intents or was is None or enemy.intent != was.intent):
            intents.append(scenes.intent(enemy, fight))
    return [sentences([*said, scenes.yours(fight)] if fight.you != before.you else said), *intents]
