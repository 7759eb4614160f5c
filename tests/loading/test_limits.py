"""Each limit is refused by name, and what is just inside it loads and plays."""

import subprocess
import sys

import pytest

from fatum_tui.loading import limits, load, load_text
from fatum_tui.loading.cache import load_cached
from tests.loading.helpers import fight, problems_of, source
from tests.support import random_run


def chain(link, last, length):
    """Declarations from n0 on, each naming the next."""
    return (
        "{"
        + ", ".join([*(f"n{at}: {link.replace('@', f'n{at + 1}')}" for at in range(length)), f"n{length}: {last}"])
        + "}"
    )


NESTED = {
    "formulas": lambda n: source("test: {roll: n0}, then: end", formulas=chain("[@, 1]", "1d6", n)),
    "bare names": lambda n: source("test: {roll: n0}, then: end", formulas=chain("@", "1d6", n)),
    "values": lambda n: source(scene='text: "{n0}"', values=chain("{formula: {minus: @}, visible: yes}", "", n)),
    "effects": lambda n: source("effects: [do: n0], goto: end", effects=chain("[do: @]", "[lose: hp]", n)),
    "paths": lambda n: source("goto: n0", paths=chain("{test: {roll: 1d6}, then: {goto: @}}", "end", n // 2)),
    "like": lambda n: source("test: n0, then: end", tests=chain("{like: @}", "{roll: 1d6}", n)),
    "conditions": lambda n: source(f"when: {'{not: ' * (n - 4)}{{has: hp}}{'}' * (n - 4)}, goto: end"),
}


@pytest.mark.parametrize("kind", NESTED)
@pytest.mark.parametrize("levels", [106, 5000])
def test_deep_nesting_is_refused(kind, levels):
    assert "100 levels" in problems_of(NESTED[kind](levels))[-1].message


@pytest.mark.parametrize("kind", NESTED)
def test_nesting_just_inside_the_limit_loads_and_plays(kind, tmp_path):
    (tmp_path / "adventure.yaml").write_text(NESTED[kind](96))
    for _ in range(2):
        *_, last = random_run(load_cached(tmp_path, tmp_path / "cache"), 1)
        assert last.state.ending == "end"
        assert last.view.actions == ()


def test_nesting_through_aliases_counts():
    nested = ", ".join(f"n{at}: &n{at} [[[*n{at - 1}]]]" for at in range(1, 40))
    assert "100 levels" in problems_of(source(formulas=f"{{n0: &n0 1, {nested}}}"))[0].message


@pytest.mark.parametrize(
    ("section", "link", "last"), [("formulas", "[@, @]", "1"), ("effects", "[do: @, do: @]", "[]")]
)
def test_terms_are_counted_as_if_written_out(section, link, last):
    assert load_text(source(**{section: chain(link, last, 13)})).id == "sample"
    assert "10,000 terms" in problems_of(source(**{section: chain(link, last, 14)}))[0].message


def test_each_foe_within_each_foe_cannot_multiply_without_end():
    assert "10,000 terms" in problems_of(source(effects=chain("[each_foe: [do: @]]", "[]", 6)))[0].message


def test_paths_that_share_their_ends_are_not_written_out():
    paths = chain("{branch: [{when: {has: hp}, goto: @}, @]}", "end", 45)
    *_, last = random_run(load_text(source("goto: n0", paths=paths)), 1)
    assert last.state.ending == "end"


def test_fifty_enemies_are_the_most():
    def crowd(size):
        return source(scene=fight(enemies=f"[{'rat, ' * size}]"), enemies="{rat: {health: 1}}")

    assert len(load_text(crowd(50)).scenes["start"].combat.enemies) == 50
    assert "50 enemies" in problems_of(crowd(51))[0].message


def test_a_thousand_files_are_the_most(tmp_path):
    (tmp_path / "adventure.yaml").write_text(source(include="'*.yaml'"))
    for number in range(999):
        (tmp_path / f"{number}.yaml").touch()
    assert len(load(tmp_path).files) == 1000
    (tmp_path / "more.yaml").touch()
    assert "1,000 files" in problems_of(tmp_path, load)[0].message


def test_the_size_of_all_files_is_limited_together(tmp_path):
    (tmp_path / "adventure.yaml").write_text(source(include="big.yaml"))
    with open(tmp_path / "big.yaml", "wb") as big:
        big.truncate(limits.MOST_BYTES - 10)
    assert "32 MB" in problems_of(tmp_path, load)[0].message


def test_written_nodes_are_counted(monkeypatch):
    monkeypatch.setattr(limits, "MOST_NODES", 1000)
    assert "2 million" in problems_of(source(events=f"[{'a, ' * 1000}]"))[0].message


def test_a_shared_fight_is_counted_in_each_scene(monkeypatch):
    monkeypatch.setattr(limits, "MOST_NODES", 5000)
    duel = fight(actions=f"[{'{label: Hit}, ' * 100}]").replace("combat:", "duel:")
    scenes = "".join(f"  s{number}: {{combat: duel}}\n" for number in range(100))
    assert "shared fights" in problems_of(source(combats=f"{{{duel}}}") + scenes)[0].message


def test_endless_errors_are_cut_short():
    problems = problems_of(source(sheet=f"[{', '.join(f'x{number}' for number in range(3000))}]"))
    assert len(problems) == 1001
    assert "reading stopped" in problems[-1].message


LAUGHS = ", ".join(f"n{at}: &n{at} [*n{at - 1}, *n{at - 1}]" for at in range(1, 60))
BOMBS = {
    "2 million YAML nodes": source(formulas=f"{{n0: &n0 [1, 1], {LAUGHS}}}"),
    "64 MB": source(scene=f"text: [&a {'word ' * 20_000}{', *a' * 10_000}]"),
    "100 levels": source(events="[" * 1_000_000),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("limit", BOMBS)
def test_a_bomb_is_refused_within_a_gigabyte(limit, tmp_path):
    (tmp_path / "bomb.yaml").write_text(BOMBS[limit])
    script = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30));"
        "from fatum_tui.loading import load; load(sys.argv[1])"
    )
    said = subprocess.run([sys.executable, "-c", script, tmp_path / "bomb.yaml"], capture_output=True, text=True).stderr
    assert "AdventureError" in said.splitlines()[-1]
    assert limit in said.splitlines()[-1]
