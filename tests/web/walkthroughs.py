"""Plays a walkthrough in the terminal's session, and the same moves by the page's own buttons."""

from itertools import pairwise

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.session import Library

# It runs in the page, since a call from here for each click would take longer than the turn. It gives the text that
# each move showed, and its milliseconds.
_PLAY = """async (moves) => {
    const answered = (act) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (document.body.hasAttribute("data-busy")) return;
            observer.disconnect();
            resolve();
        });
        observer.observe(document.body, {attributeFilter: ["data-busy"]});
        act();
    });
    const find = (selector, wanted) => {
        const found = [...document.querySelectorAll(selector)].find(wanted ?? (() => true));
        if (!found) throw new Error(`No ${selector} for ${JSON.stringify(moves[shown.length])}`);
        return found;
    };
    const fillAndSend = (selector, text) => {
        find(`${selector} input[type=text]`).value = text;
        return answered(() => find(`${selector} button.primary`).click());
    };
    const shown = [];
    for (const move of moves) {
        const enemy = document.querySelector(`#enemy-${move.target}[aria-pressed=false]`);
        if (enemy) await answered(() => enemy.click());
        const start = performance.now();
        if (move.kind === "create") {
            for (const id of move.choose) find("fieldset input", (input) => input.value === id).click();
            await fillAndSend("main", move.name);
        } else {
            await answered(() => find("main .choice", (button) => button.dataset.action === move.action).click());
            if (move.answer) await fillAndSend("#dialog", move.answer);
        }
        // Asking for a size makes the browser lay the page out.
        document.body.offsetHeight;
        shown.push([find("main").textContent, performance.now() - start]);
    }
    return shown;
}"""


def played_in_the_terminal(adventure, file):
    """Give each moment of a walkthrough with its save, as the terminal's session writes it."""
    walkthrough = read_walkthrough(file)
    session = Library().open(adventure.path, seed=walkthrough.seed, new=True)
    moments = []
    for run in replay(adventure, walkthrough):
        session.advance(run)
        moments.append((run, session.journey.latest_save))
    session.close()
    return moments


def play_in_the_page(tab, moments):
    """Make each move, from a save of the first moment. Give what each showed, with its run and its milliseconds.

    No player can set a number or a die, so the page takes up the terminal's save after a step that does.
    """
    shown, waiting = [], []

    def play_waiting():
        keys = ("kind", "action", "target", "name", "choose", "answer")
        moves = [{key: getattr(run.move, key) for key in keys} for run in waiting]
        shown.extend((run, *each) for run, each in zip(waiting, tab.page.evaluate(_PLAY, moves), strict=True))
        waiting.clear()

    tab.upload(moments[0][1].encode())
    for (before, _), (run, save) in pairwise(moments):
        if run.move.kind != "given" and before.make(run.move._replace(outcome=None)).move == run.move:
            waiting.append(run)
        else:
            play_waiting()
            tab.upload(save.encode())
    play_waiting()
    return shown
