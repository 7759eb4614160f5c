import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from fatum_tui.analysis.map.build import ANY_SCENE, build_map, destinations
from fatum_tui.analysis.map.graphviz import graphviz
from fatum_tui.analysis.map.mermaid import mermaid
from fatum_tui.analysis.map.outline import sentences, tree
from fatum_tui.loading import load
from tests.random_adventures import load_random
from tests.support import BUNDLED, HEADER, random_run, sample

STORY = """
resources: {breath: {max: 5}}
items:
  coin: {currency: true}
  key: {}
  whistle: {use: {label: Whistle, goto: start}}
shops: {stall: {currency: coin, sells: {key: 2}}}
scenes:
  start:
    title: The gate
    shop: stall
    actions:
      - {label: Unlock it, when: {has: key}, once: true, cost: {breath: 1}, goto: yard}
      - label: Climb
        test: {name: Scramble, roll: [1d6, -1], difficulty: 4}
        success: yard
        failure: here
  yard:
    combat:
      enemies: [{name: Goose, health: 3}]
      health: breath
      actions: [{label: Shoo, effects: [lose: foe.health]}]
      victory: home
      defeat: start
  attic: {actions: [{label: Leave, goto: home}]}
endings:
  home: {title: Home}
  spent: {when: {lacks: breath}, failure: true}
"""
AWKWARD = [
    'Say "no" <b>now</b> & go &amp; #35;',
    r"C:\Night\G \\ \n ]]> end\ ".strip(),
    "a --> b |x| [y] `z` %% $$x$$ fa:fa-car",
    "1. direction TB _so_ www.example.org",
    "- style a:#fff; 灯台",
]


@pytest.fixture
def story(tmp_path):
    (tmp_path / "adventure.yaml").write_text(HEADER + STORY)
    return tmp_path


def test_the_outline_marks_conditions_tests_fights_shops_and_endings(fatum, story):
    assert fatum("map", story, "--no-screen-reader") == (
        0,
        """\
Sample: 3 scenes, 1 fight, 1 shop, 2 endings.

start  The gate  [start]  [shop: sells key]
├─ Unlock it (if has key; once; costs 1 breath) → yard
└─ Climb [test "Scramble": 1d6 - 1 at least 4]
   ├─ success → yard
   └─ failure → here

yard  [fight: Goose]
├─ Shoo → here
├─ Victory → home
└─ Defeat (if lacks breath) → start

attic  [no way here from the start]
└─ Leave → home

any scene
├─ Whistle (if has whistle) → start
└─ Whenever lacks breath → spent

home  Home  [ending]

spent  [failure ending]  [standing: whenever lacks breath]
""",
    )


def test_by_ear_the_outline_is_sentences_without_signs(fatum, story):
    status, printed = fatum("map", story, "--screen-reader")
    assert status == 0
    assert printed.isascii() and not set(printed) & set("[]|>+-")
    assert "Scene: The gate. Start. Shop: sells key. 2 ways.\n" in printed
    assert (
        '2. Climb. Test "Scramble": 1d6 minus 1 at least 4. On success: leads to yard. On failure: stays here.\n'
        in printed
    )


def test_a_part_of_the_map_stops_at_its_depth(fatum, story):
    _, printed = fatum("map", story, "--scene", "yard", "--depth", 1)
    assert re.findall(r"^(?:Scene|Ending): ([\w ]+)", printed, re.MULTILINE) == ["yard", "Home", "The gate"]
    assert "Unlock" not in printed.partition("ways to")[0] and "beyond the depth" in printed


def test_a_scenes_map_says_what_leads_there(fatum, story):
    assert fatum("map", story, "--scene", "the gate")[1].endswith(
        "2 ways to The gate.\n1. From yard: Defeat. If lacks breath.\n2. From any scene: Whistle. If has whistle.\n"
    )
    assert fatum("map", story, "--scene", "attic", "--no-screen-reader")[1].endswith("No other scene leads to attic.\n")
    assert "└─ start: Climb → yard\n" in fatum("map", story, "--scene", "yard", "--no-screen-reader")[1]


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_the_spoken_map_has_no_raw_ids(fatum, path):
    assert re.findall(r"\w+[_.]\w+", fatum("map", path, "--screen-reader")[1]) == []


def test_an_unknown_scene_gets_a_guess(fatum, story):
    assert fatum("map", story, "--scene", "yrad") == (2, 'fatum: there is no scene "yrad". Did you mean "yard"?\n')


def test_both_graphs_draw_the_same_arrows(fatum, story):
    flowchart, dot = (fatum("map", story, "--format", name)[1] for name in ("mermaid", "graphviz"))
    arrows = re.findall(r"^  (\w+) -> (\w+)", dot, re.MULTILINE)
    assert len(arrows) == 9
    assert re.findall(r"^  (\w+) [-.=]+>.* (\w+)$", flowchart, re.MULTILINE) == arrows
    assert flowchart.startswith("flowchart TD") and "wrappingWidth" in flowchart
    assert 'n0 -.->|"Unlock it<br>(if has key)' in flowchart


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_every_move_of_a_run_is_on_the_map(path):
    adventure = load(path)
    nodes = build_map(adventure).nodes

    def onward(id):
        ends = {end for edge in nodes[id].edges for end in destinations(edge.target)} if id in nodes else set()
        return ends.union(*(onward(end) for end in ends if end.startswith("junction ")))

    for seed in range(10):
        at = adventure.start
        for run in random_run(adventure, seed, 150):
            assert run.state.place in {at} | onward(at) | onward(ANY_SCENE)
            at = run.state.place


def awkward_map():
    actions = [{"label": label, "goto": "end"} for label in AWKWARD]
    scenes = {"start": {"title": AWKWARD[0], "actions": actions}}
    return build_map(sample(f"scenes: {json.dumps(scenes)}\nendings: {{end: {{}}}}"))


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_draws_any_label_as_its_text():
    source = "\n".join(graphviz(awkward_map())).encode()
    svg = subprocess.run(["dot", "-Tsvg"], input=source, capture_output=True, check=True).stdout
    drawn = " ".join(text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))
    assert [label for label in AWKWARD if label not in drawn] == []


def test_mermaid_labels_hold_nothing_that_mermaid_reads():
    labels = re.findall(r'-->\|"(.*)"\| n1$', "\n".join(mermaid(awkward_map())), re.MULTILINE)
    spelt = [label.replace("<br>", " ") for label in labels]
    assert [re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) for label in spelt] == AWKWARD
    assert not re.search(r'["<>&#|\[\]`%$\\]|direction TB|fa:|^[-\d]+\.? ', re.sub(r"#\d+;", "?", "\n".join(spelt)))


def test_a_chain_of_scenes_longer_than_the_stack_is_mapped():
    scenes = "".join(f"  s{n}: {{actions: [{{label: On, goto: s{n + 1}}}]}}\n" for n in range(3000))
    story_map = build_map(
        sample(f"scenes:\n  start: {{actions: [{{label: On, goto: s0}}]}}\n{scenes}endings: {{s3000: }}")
    )
    assert story_map.nodes["s3000"].marks == ("ending",)
    assert len(list(mermaid(story_map))) > 6000


def test_paths_that_fork_into_each_other_do_not_multiply():
    levels = 25
    paths = "".join(
        f"  {side}{n}: {{test: {{roll: 1d6, difficulty: {need}}}, success: a{n + 1}, failure: b{n + 1}}}\n"
        for n in range(levels)
        for side, need in (("a", 3), ("b", 4))
    )
    story_map = build_map(
        sample(
            f"scenes: {{start: {{actions: [{{label: Go, goto: a0}}, {{label: Stay, goto: b0}}]}}}}\n"
            f"paths:\n{paths}endings: {{a{levels}: , b{levels}: }}"
        )
    )
    assert all(len(list(render(story_map))) < 2000 for render in (tree, sentences, mermaid, graphviz))
    assert story_map.nodes[f"b{levels}"].marks == ("ending",)


@pytest.mark.parametrize("seed", range(20))
def test_any_adventure_has_each_place_on_each_kind_of_map(seed):
    adventure = load_random(seed)
    story_map = build_map(adventure)
    for drawn in (
        [line.text for line in tree(story_map)],
        mermaid(story_map),
        graphviz(story_map),
    ):
        words = set(re.findall(r"[\w-]+", "\n".join(drawn)))
        assert {*adventure.scenes, *adventure.endings} <= words
    headings = [line.partition(":")[0] for line in sentences(story_map)]
    assert (headings.count("Scene"), headings.count("Ending")) == (len(adventure.scenes), len(adventure.endings))
