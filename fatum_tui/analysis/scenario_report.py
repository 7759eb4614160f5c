"""What the reports of `odds` and `simulate` say about their scenario."""

from fatum_tui.analysis.core.scenario import Scenario, unavoidable_endings
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.engine.characters import choice_groups
from fatum_tui.text.grammar import listed
from fatum_tui.text.names import ReportNames
from fatum_tui.text.report import ReportWriter

_OPENINGS_TRIED = 50


def write_scenario(scenario: Scenario, writer: ReportWriter, names: ReportNames, picks_character: bool = False) -> None:
    """Write the character, the numbers set and what is avoided. It follows the answer, which a listener wants first."""
    adventure = scenario.adventure
    if scenario.character is not None:
        writer.line(f"The character: {names.character(scenario.character)}.")
    elif choice_groups(adventure) and not picks_character:
        writer.line("The character: each as likely as any other. Fix one with --choose.")
    if adventure.prequels:
        writer.line("The character is a new one. For one from an earlier book, give their numbers with --set.")
    if scenario.numbers:
        given = [f"{names.number(target.slot)} to {writer.number(number)}" for target, number in scenario.numbers]
        writer.line(f"Set: {listed(given)}.")
    if scenario.avoid:
        writer.line(f"Avoided when there is a choice: {listed(sorted(scenario.avoid))}.")


def write_title(scenario: Scenario, writer: ReportWriter, names: ReportNames) -> None:
    """Write the report's title, and any warnings about the scenario."""
    title = scenario.adventure.title
    writer.heading(title if scenario.scene is None else f"{title}: {names.place(scenario.scene)}")
    for warning in scenario_warnings(scenario):
        writer.line(warning)


def scenario_warnings(scenario: Scenario) -> list[str]:
    """Return a note for each `--avoid` or `--set` that will not do what the author may expect."""
    found = [
        f"Note: no action leads straight to {id}, so there is nothing to avoid." for id in unavoidable_endings(scenario)
    ]
    if not scenario.numbers:
        return found
    bot = RandomBot(scenario._replace(scene=None), 0)
    steps = [bot.open(run) for run in range(_OPENINGS_TRIED)]
    for target, wanted in dict(scenario.numbers).items():
        number = scenario.adventure.numbers[target.slot]
        if any(step.numbers[target.slot] != wanted for step in steps):
            too_high = number.kind == "resource" and wanted > 0
            hint = f" To raise its maximum, put --set {number.id}.max={wanted} first." if too_high else ""
            found.append(f"Note: {number.id} is held to its bounds, so it is not always what you set.{hint}")
    return found
