"""How pages become turns: links in sentences, jumps, reveals, ways back, endings, names, sidebars and pictures."""

import base64
import io

import pytest
from PIL import Image

from fatum_tui import Run, load
from fatum_tui.cli.main import main
from tests.importing.support import labels, told
from tests.importing.twine.support import imported, losses, played, twee

ROOMS = "\n:: door\nIn.\n:: lane\nOut."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Try the [[door]] or the [[lane]].", ["Try the door or the lane."]),
        ("Which way? [[door]] [[lane]]", ["Which way?"]),
        ("Go:\n1. [[door]]\n2) [[lane]].", ["Go:"]),
        ("[[door]] is near.\n- [[lane]]", ["door is near."]),
        ("往哪走？[[door]]、[[lane]]", ["往哪走？"]),
    ],
)
def test_a_links_words_stay_only_in_a_sentence_that_needs_them(text, words, tmp_path):
    run = played(imported(tmp_path, twee("Harlowe", text + ROOMS)))
    assert (told(run), labels(run)) == (words, ["door", "lane"])


def test_a_jump_hides_the_words_before_it(tmp_path):
    text = '(if: $n is 0)[First.](set: $n to it + 1)(if: $n > 1)[(go-to: "lane")] Count $n. [[Start]]'
    story = imported(tmp_path, twee("Harlowe", text + ROOMS))
    assert (told(played(story)), told(played(story, "Start"))) == (["First. Count 1."], ["Out."])


def test_words_that_are_never_shown_stay_as_a_comment(tmp_path):
    story = imported(tmp_path, twee("Harlowe", 'Unseen words (go-to: "lane")' + ROOMS))
    assert told(played(story)) == ["Out."]
    assert "Unseen words -->" in story.text


def test_sugarcube_runs_on_after_a_jump(tmp_path):
    story = imported(
        tmp_path, twee("SugarCube", '<<set $n to 1>><<if $n>><<goto "N">><</if>><<set $n to 2>>\n:: N\n$n')
    )
    assert told(played(story)) == ["2"]


def test_a_link_that_stays_leaves_the_others_as_they_were_shown(tmp_path):
    text = '(link: "Search")[(set: $key to true)A key. [[door]]]\n(unless: $key is true)[[[lane]]]'
    story = imported(tmp_path, twee("Harlowe", text + ROOMS))
    run = played(story, "Search")
    assert (labels(played(story)), told(run), labels(run)) == (["Search", "lane"], ["A key."], ["door", "lane"])


def test_a_chain_of_reveals_ends_the_story(tmp_path):
    story = imported(tmp_path, twee("Harlowe", 'One. (link: "More")[Two. (link: "Again")[Three.]]'))
    run = played(story, "More", "Again")
    assert (told(played(story, "More")), told(run), run.view.ending.title) == (["Two."], ["Three."], "Start")
    assert "clicked" not in story.text


@pytest.mark.parametrize(
    ("story_format", "text"),
    [
        ("Harlowe", '|a>[ [[door]] ]\n(link: "Turn")[(replace: ?a)[Gone. [[lane]]]]'),
        ("SugarCube", '<p id="a">[[door]]\n<<link "Turn">><<replace "#a">>Gone. [[lane]]<</replace>><</link>></p>'),
    ],
)
def test_links_that_are_replaced_go(story_format, text, tmp_path):
    run = played(imported(tmp_path, twee(story_format, text + ROOMS)), "Turn")
    assert (told(run), labels(run)) == (["Gone."], ["lane"])


@pytest.mark.parametrize(
    ("story_format", "text", "shown"),
    [
        ("Harlowe", '(cycling-link: bind $hat, "red", "blue")', "$hat"),
        ("SugarCube", '<<listbox "$hat">><<option "red">><<option "blue">><</listbox>>', "$hat"),
        ("Chapbook", "{dropdown menu for: 'hat', choices: ['red', 'blue']}", "{hat}"),
    ],
)
def test_a_menu_is_a_choice_for_each_other_value(story_format, text, shown, tmp_path):
    story = imported(tmp_path, twee(story_format, f"{text}\n\n[[On]]\n:: On\n{shown}"))
    assert (story.complete, labels(played(story)), labels(played(story, "blue"))) == (
        True,
        ["blue", "On"],
        ["red", "On"],
    )
    assert (told(played(story, "On")), told(played(story, "blue", "On"))) == (["red"], ["blue"])


@pytest.mark.parametrize(
    ("story_format", "link"),
    [
        ("Harlowe", '(link-goto: "Back", (history:)\'s last)'),
        ("Harlowe", '(link-undo: "Back")'),
        ("SugarCube", '<<return "Back">>'),
        ("SugarCube", "<<back>>"),
        ("SugarCube", "<<set $from to previous()>>[[Back|$from]]"),
        ("Chapbook", "{back link}"),
    ],
)
def test_a_way_back_leads_to_the_previous_passage(story_format, link, tmp_path):
    story = imported(tmp_path, twee(story_format, f"Hall. [[Map]] [[Yard]]\n:: Yard\nYard. [[Map]]\n:: Map\n{link}"))
    assert story.complete
    assert (told(played(story, "Map", "Back")), told(played(story, "Yard", "Map", "Back"))) == (["Hall."], ["Yard."])


def test_one_undo_after_another_goes_further_back_and_one_that_would_restore_numbers_is_listed(tmp_path):
    text = "Hall. [[A]]\n:: A\n[[B]] <<back>>\n:: B\n<<back>>"
    assert told(played(imported(tmp_path, twee("SugarCube", text)), "A", "B", "Back", "Back")) == ["Hall."]
    story = imported(tmp_path, twee("SugarCube", text + "<<set $n to 1>>"))
    assert losses(story) == [(12, "the undoing of changes to variables")]


def test_a_timer_leads_on_by_itself_unless_there_is_a_choice(tmp_path):
    timer = 'Wait. (after: 3s)[(go-to: "lane")]'
    assert told(played(imported(tmp_path, twee("Harlowe", timer + ROOMS)))) == ["Wait.", "Out."]
    story = imported(tmp_path, twee("Harlowe", f"{timer} [[door]]{ROOMS}"))
    assert (labels(played(story)), losses(story)) == (["Wait", "door"], [(8, "a time limit, which is now a choice")])


def test_no_link_is_an_ending_where_the_author_wrote_one_and_otherwise_a_dead_end(tmp_path):
    def view(otherwise):
        return played(imported(tmp_path, twee("Harlowe", f"(if: $key is true)[[[door]]]{otherwise}{ROOMS}"))).view

    assert view("(else:)[You freeze.]").ending.title == "Start"
    assert view("").stuck


def test_a_restart_ends_the_story_and_a_loop_needs_no_ending(tmp_path):
    story = imported(tmp_path, twee("Harlowe", '(link: "Again")[(restart:)]'))
    assert played(story, "Again").view.ending
    assert "endless: true" in imported(tmp_path, twee("Harlowe", "[[Start]]")).text


def test_a_broken_link_stays_as_words_and_an_unreachable_passage_is_kept(tmp_path):
    story = imported(tmp_path, twee("Harlowe", "A [[gap]] here. [[lane]]" + ROOMS))
    assert losses(story) == [(8, "a link to the missing passage 'gap'")]
    assert (told(played(story)), labels(played(story))) == (["A gap here."], ["lane"])
    assert "# door {#door .ending}\n\nIn." in story.text


def test_passages_whose_names_would_make_one_id_stay_apart(tmp_path):
    names = ["Go!", "Go?", "here", "…", "2d6", "🙂"]
    text = "".join(f"[[{n}->{name}]]" for n, name in enumerate(names))
    story = imported(tmp_path, twee("Harlowe", text + "".join(f"\n:: {name}\nat {n}" for n, name in enumerate(names))))
    assert [told(played(story, str(n))) for n in range(6)] == [[f"at {n}"] for n in range(6)]


@pytest.mark.parametrize(
    ("story_format", "text"),
    [
        ("Harlowe", '(set: $who to (prompt: "Your name?", "Kit"))[[On]]\n:: On\nHello, $who.'),
        ("SugarCube", '<<textbox "$name" "Kit">>[[On]]\n:: On\n<<if $name is "">>Who?<<else>>Hello, $name.<</if>>'),
    ],
)
def test_the_players_name_is_asked_for_as_a_run_begins(story_format, text, tmp_path):
    story = imported(tmp_path, twee(story_format, text))
    run = Run.begin(story.adventure)
    assert (story.complete, run.view.form.default_name, run.view.form.questions) == (True, "Kit", ())
    run = run.create(name="*Ada*")
    assert told(run.play(run.view.actions[0])) == ["Hello, *Ada*."]


@pytest.mark.parametrize(
    ("use", "what"),
    [
        ('(if: $name is "Al")[Hi]', "a test of the character's name"),
        ('(set: $name to "Toad")', "text that the player types"),
    ],
)
def test_a_name_that_the_story_tests_or_changes_is_listed(use, what, tmp_path):
    story = imported(tmp_path, twee("Harlowe", f'(set: $name to (prompt: "Name?", ""))$name {use}'))
    assert losses(story) == [(8, what)]


def answered(story, answer):
    run = played(story)
    return run.play(next(each for each in run.view.actions if each.ask), answer=answer)


@pytest.mark.parametrize(
    "text",
    [
        '[[lane]]\nA sphinx. (set: $a to (prompt: "What runs?", ""))(if: $a is "River" or "river")[(go-to: "door")]No.',
        '[[lane]]\nA sphinx. (link: "Say")[(set: $a to (lowercase: (prompt: "What runs?", "")))'
        '(if: $a is "river")[(go-to: "door")](else:)[No.]]',
    ],
)
def test_a_prompt_that_is_compared_with_constants_is_a_typed_answer(text, tmp_path):
    story = imported(tmp_path, twee("Harlowe", text + ROOMS))
    assert (story.complete, told(played(story)), played(story).view.actions[-1].ask) == (
        True,
        ["A sphinx."],
        "What runs?",
    )
    assert told(answered(story, "river")) == ['"river"', "In."]
    assert (told(answered(story, "a dog"))[1:], labels(answered(story, "a dog"))) == (["No."], ["lane"])


def test_a_field_can_be_typed_in_before_a_link_is_taken(tmp_path):
    text = '<<textbox "$code" "">>[[Try]]\n:: Try\n<<if $code.trim() is "417">>Open.<<else>>Shut.<</if>>'
    story = imported(tmp_path, twee("SugarCube", text))
    runs = [answered(story, "417"), answered(story, "1"), played(story)]
    assert story.complete
    assert [told(run.play("Try")) for run in runs] == [["Open."], ["Shut."], ["Shut."]]
    assert losses(imported(tmp_path, twee("SugarCube", text + " $code"))) == [
        (8, "any use of typed text but comparing it with constants")
    ]


def test_passages_that_include_one_another_by_clicks_can_be_played_round(tmp_path):
    text = '(display: "A")\n:: A\nAsk. (link: "Why")[(display: "B")]\n:: B\nSo. (link: "Again")[Well. (display: "A")]'
    story = imported(tmp_path, twee("Harlowe", text))
    assert [line for line, _ in losses(story)] == [10, 12]
    assert told(played(story, "Why", "Again", "Why", "Again")) == ["Well.", "Ask."]


def test_a_passage_that_the_sidebar_links_to_is_a_page_if_it_only_shows_words(tmp_path):
    text = "[[Start]]\n:: StoryMenu\n[[Your bag|Bag]]\n[[Shop]]\n:: Bag\nEmpty. <<return>>\n:: Shop\n<<set $a to 1>>"
    story = imported(tmp_path, twee("SugarCube", text))
    assert [(page.title, str(page.text[0])) for page in played(story).view.pages] == [("Your bag", "Empty.")]
    assert (losses(story), story.text.count("Empty.")) == ([(11, "a link in the sidebar")], 1)


def test_what_a_header_puts_in_harlowes_sidebar_is_a_page(tmp_path):
    story = imported(tmp_path, twee("Harlowe", "(set: $hp to 3)[[Start]]\n:: Top [header]\n(append: ?sidebar)[HP $hp]"))
    assert (story.complete, told(played(story)), str(played(story).view.pages[0].text[0])) == (True, [], "HP 3")


def test_the_sidebar_is_a_page(tmp_path):
    text = "<<set $gold to 1>>[[On][$gold++]]\n:: On\n[[Start]]"
    text += "\n:: StoryCaption\nGold: $gold <<if $gold gt 1>>(rich)<</if>>"
    story = imported(tmp_path, twee("SugarCube", text))
    assert story.complete
    pages = [played(story, *choices).view.pages[0] for choices in ((), ("On",))]
    assert [str(page.text[0]) for page in pages] == ["Gold: 1", "Gold: 2 (rich)"]


def test_pictures_in_the_folder_and_in_the_file_go_into_the_book(tmp_path):
    Image.new("RGB", (4, 4)).save(data := io.BytesIO(), "PNG")
    (tmp_path / "in" / "art").mkdir(parents=True)
    for path in ("in/art/old map.png", "outside.png"):
        (tmp_path / path).write_bytes(data.getvalue())
    text = (
        'Look: <img src="art/old%20map.png" alt="A [map]"> there.\n<img src="../outside.png">\n'
        f'(if: visits is 1)[<img src="data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}">]\n[[Start]]'
    )
    story = imported(tmp_path / "in", twee("Harlowe", text))
    assert losses(story) == [(9, "a picture that cannot be read from the story's folder")]
    assert main(["import", str(tmp_path / "in" / "story.twee"), str(tmp_path / "book")]) == 0
    assert main(["check", str(tmp_path / "book"), "--strict"]) == 0
    run = Run.begin(load(tmp_path / "book"))
    shown = [each for event in run.view.result.events for each in event.text] + list(run.view.text)
    assert [(str(each), each.picture or "") for each in shown] == [
        ("Look:", ""), ("A [map]", "art/old map.png"), ("there.", ""), ("picture 1", "pictures/picture-1.png"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("prose", "language", "wait"),
    [
        ("Vous êtes dans une cave. Je ne vois pas avec qui vous êtes.", "fr", "Attendre"),
        ("Ich sehe dich nicht, und auf dem Tisch ist eine Lampe.", "de", "Warten"),
        ("あなたはくらいへやにいます。", "ja", "待つ"),
        ("Je staat in je kelder, je ziet je hand niet en je hoort je hart.", "", "Wait"),
        ("You are in the cellar with your lamp, and the door is shut.", "", "Wait"),
    ],
)
def test_added_labels_are_in_the_storys_language(prose, language, wait, tmp_path):
    story = imported(tmp_path, twee("Harlowe", f'{prose}\n[[A]]\n(after: 2s)[(go-to: "A")]\n:: A\n.'))
    assert (f"\nlanguage: {language}\n" in story.text, "\nlanguage:" in story.text) == (bool(language),) * 2
    assert labels(played(story)) == ["A", wait]
