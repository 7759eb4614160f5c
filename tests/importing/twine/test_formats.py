"""What the markup and the macros of each story format come to."""

import pytest

from tests.importing.support import labels, told
from tests.importing.twine.support import imported, losses, played, twee

END = "\n:: Far bank\nOver."

WORDS = [
    ("Harlowe", "(set: $a to 7, $b to $a * 2 - 1)$b (print: $b % 5) (print: (floor: -$a / 2))", "13 3 -4"),
    ("Harlowe", "(put: 5 into $a)(set: $a += 2)(if: $a / 2 > 3.4 and < 3.6)[half]", "half"),
    ("Harlowe", '(set: $a to "x")(if: $a is "y" or "x")[yes](else:)[no]', "yes"),
    ("Harlowe", "(set: $a to 2, $b to 3)(if: $a is 1 or 2 and $b is 3)[yes](if: $a and $b > 2)[no]", "yes"),
    ("Harlowe", "(if: $seen is false)[wrong](if: $seen is 0)[unset](set: $seen to true)", "unset"),
    ("Harlowe", "(set: $a to 1)(if: $a is 1)[(set: $a to 2)one] and (else:)[other]", "one and"),
    ("Harlowe", '(set: $w to 0)(if: $w is 0)[none ](set: $w to "axe")$w', "none axe"),
    ("Harlowe", '(set: $p to (dm: "hp", 3))(set: $p\'s hp to it + 1)(print: hp of $p)', "4"),
    ("Harlowe", '(set: $b to (a: "a"))(set: $b to it + (a: "b") - (a: "a"))(if: "b" is in $b)[b]', "b"),
    ("Harlowe", '(set: $b to (a: "a"))(set: $b to it + (a: "b", "a"))(print: $b\'s length)', "3"),
    ("Harlowe", '(set: $d to (a: "Mon", "Tue"), $n to 2)(print: $d\'s ($n)) (print: $d\'s 1st)', "Tue Mon"),
    ("Harlowe", '(set: $red to (color: red))$red[warm] (print: "a" + "b")', "warm ab"),
    ("Harlowe", "{one\ntwo} `(set:) [[x]]` 5 * 3, a_b and $5 [odd", "one two (set:) [[x]] 5 * 3, a_b and $5 [odd"),
    ("Harlowe", '(set: $t to "//far//")$t (after: 2s)[later] (live: 1s)[last(stop:)]', "far later last"),
    ("Harlowe", '(set: $p to "Far bank")(display: $p)', "Over."),
    ("Harlowe", "|a)[late ]early (show: ?a)", "early late"),
    ("SugarCube", "<<set $a to 1>><<run $a++; $a *= 3>>$a <<= Math.clamp($a, 0, 4)>>", "6 4"),
    ("SugarCube", "<<set $a to 2>><<- $a > 1 ? 'y' : 'n'>>", "y"),
    ("SugarCube", "<<if ndef $a>>new<</if>><<set $a to 0>><<if def $a>> old<<endif>>", "new old"),
    ("SugarCube", "<<if $a lt 3>>wrong<<else>>unset<</if>><<set $a to ($a || 0) + 1>> $a", "unset 1"),
    ("SugarCube", '<<set $p to {hp: 2, name: "Al"}>>$p.name has $p.hp. $$5 -- _odd_', "Al has 2. $5 — _odd_"),
    ("SugarCube", '<<widget "say">>_args[0] says _args[1]<</widget>><<set $n to 2>><<say "Al" $n>>', "Al says 2"),
    ("SugarCube", 'a \\\nb /% no %/ """//c//""" http://x.test/a', "a b //c// http://x.test/a"),
    ("SugarCube", '<a href="http://x.test">site</a> [[more|http://y.test]]', "site (http://x.test) more (http://y.test)"),
    ("SugarCube", '<<widget "al" container>>Al: _contents<</widget>><<al>>a <<al>>b<</al>><</al>>', "Al: a Al: b"),
    ("SugarCube", "<<set $a to 3>><<= 100 * $a / 4>>", "75"),
    ("Chapbook", "a: 1\na (a > 0): a + 1\n--\n[if a === 2]\n{a} {b}\n[else]\nno", "2 {b}"),
    ("Chapbook", "one\n[append]\n_two_\n[note]\nthree", "one two"),
]  # fmt: skip


@pytest.mark.parametrize(("story_format", "text", "words"), WORDS)
def test_a_passage_shows_these_words(story_format, text, words, tmp_path):
    story = imported(tmp_path, twee(story_format, text + END))
    assert story.complete
    assert told(played(story)) == [words]


LINKS = [
    *((each, link) for each in ("Harlowe", "SugarCube", "Chapbook") for link in (
        "[[Row->Far bank]]", "[[Far bank<-Row]]", "[[Row|Far bank]]", "[[Row -> Far bank ]]", "> [[Row->Far bank]]",
    )),
    ("Harlowe", '(link-goto: "Row", "Far bank")'),
    ("Harlowe", '(link: "Row")[(GoTo: "Far bank")]'),
    ("Harlowe", '(link-reveal-goto: "Row", "Far bank")[(set: $a to 1)]'),
    ("Harlowe", '(click-goto: "Row", "Far bank")'),
    ("Harlowe", '|oar>[Row](click: ?oar)[(go-to: "Far bank")]'),
    ("Harlowe", '(set: $to to "Far bank")(link-goto: "Row", $to)'),
    ("Harlowe", "(if: true)[[Row->Far bank]]"),
    ("SugarCube", '<<link "Row" "Far bank">><</link>>'),
    ("SugarCube", "<<button [[Row|Far bank]]>><</button>>"),
    ("SugarCube", '<<link "Row">><<goto [[Far bank]]>><</link>>'),
    ("SugarCube", '<<link "Row">><<run Engine.play("Far bank")>><</link>>'),
    ("SugarCube", '<a data-passage="Far bank">Row</a>'),
    ("SugarCube", '<<set $to to "Far bank">>[[Row|$to]]'),
    ("Chapbook", "{link to: 'Far bank', label: 'Row'}"),
]  # fmt: skip


@pytest.mark.parametrize(("story_format", "link"), LINKS)
def test_each_spelling_of_a_link_is_a_choice(story_format, link, tmp_path):
    story = imported(tmp_path, twee(story_format, link + END))
    assert (story.complete, labels(played(story))) == (True, ["Row"])
    assert played(story, "Row").view.ending.title == "Far bank"


@pytest.mark.parametrize(
    ("story_format", "text", "outcomes"),
    [
        ("Harlowe", "(random: 2, 4)", {"2", "3", "4"}),
        ("Harlowe", '(either: "a", "//b//", 3)', {"a", "b", "3"}),
        ("Harlowe", '(set: $l to (a: "a", "b"))(set: $x to (either: ...$l))$x', {"a", "b"}),
        ("Harlowe", '(go-to: (either: "A", "B"))\n:: A\na\n:: B\nb', {"a", "b"}),
        ("SugarCube", "<<= random(2)>>", {"0", "1", "2"}),
        ("SugarCube", "<<= Math.floor(Math.random() * 3) + 1>>", {"1", "2", "3"}),
        ("SugarCube", "<<if Math.random() < 0.5>>a<<else>><<= ['b', 'c'].random()>><</if>>", {"a", "b", "c"}),
        ("Chapbook", "a: random.d4\n--\n{a}", {"1", "2", "3", "4"}),
    ],
)
def test_chance_has_just_these_outcomes(story_format, text, outcomes, tmp_path):
    story = imported(tmp_path, twee(story_format, text))
    assert story.complete
    assert {told(played(story, seed=seed))[0] for seed in range(40)} == outcomes


@pytest.mark.parametrize(
    ("story_format", "text"),
    [
        ("Harlowe", "a //b// ''c'' **d *e***"),
        ("SugarCube", "a <em>b</em> ''c'' <b>d //e//</b>"),
        ("Chapbook", "a _b_ __c__ **d *e***"),
    ],
)
def test_emphasis_is_kept(story_format, text, tmp_path):
    (paragraph,) = played(imported(tmp_path, twee(story_format, text + "\n\n[[Start]]"))).view.text
    spans = [(word, span.italic, span.bold) for span in paragraph.spans for word in span.text.split()]
    assert spans == [("a", 0, 0), ("b", 1, 0), ("c", 0, 1), ("d", 0, 1), ("e", 1, 1)]


LOST = [
    ("Harlowe", "<script>alert(1)</script>", "JavaScript"),
    ("Harlowe", '(set: $a to "x")(set: $a to $a + "y")', "arithmetic on text"),
    ("Harlowe", "(set: $a to 3)(set: $a to $a / 2)", "a fraction, which is rounded"),
    ("Harlowe", "(set: $a to (current-time:))", "the macro (currenttime:)"),
    ("Harlowe", "(set: $a to to)", "the word `to` as a value"),
    ("Harlowe", "(set: $a 3)", "the macro (set:), as it is written here"),
    ("Harlowe", '(set: $pin to (prompt: "Code?", ""))', "text that the player types"),
    ("Harlowe", '(display: "Start")', "a passage or a widget that includes itself"),
    ("Harlowe", '(go-to: "Nowhere")', "a jump to the missing passage 'Nowhere'"),
    ("Harlowe", '<img src="https://x.test/a.png">', "a picture on the web"),
    ("Harlowe", '<audio src="a.mp3"></audio>', "a sound or a video"),
    ("SugarCube", "<<script>>document.title = 1<</script>>", "JavaScript"),
    ("SugarCube", "<<set $a to setup.roll()>>", "JavaScript"),
    ("SugarCube", "<<for _i to 0; _i lt $n; _i++>>x<</for>>", "the macro <<for>>"),
    ("SugarCube", "<<shake>><</shake>>", "the macro <<shake>>"),
    ("SugarCube", '<b onclick="go()"></b>', "JavaScript"),
    ("Chapbook", "{ambient sound: 'rain'}", "the insert {ambient sound}"),
]


@pytest.mark.parametrize(("story_format", "text", "what"), LOST)
def test_what_is_lost_is_listed_with_its_line_and_left_as_a_comment(story_format, text, what, tmp_path):
    story = imported(tmp_path, twee(story_format, f"Before\n\n{text}\n\nAfter"))
    assert (story.complete, losses(story)) == (False, [(10, what)])
    assert story.text.index("Before") < story.text.index("Not carried over") < story.text.index("After")
    assert told(played(story)) == ["Before", "After"]


def test_a_condition_that_is_lost_keeps_both_its_branches(tmp_path):
    story = imported(tmp_path, twee("SugarCube", "<<if setup.ok()>>[[Far bank]]<<else>>Shut.<</if>>" + END))
    assert (losses(story), labels(played(story))) == ([(8, "JavaScript")], ["Far bank"])
    assert "Shut." in story.text


def test_a_branch_that_can_never_be_taken_stays_in_the_book(tmp_path):
    story = imported(tmp_path, twee("Harlowe", "Dusk. (if: $misspelt is true)[Stars.]"))
    assert (story.complete, told(played(story)), "Stars." in story.text) == (True, ["Dusk."], True)


def test_styling_is_listed_once_and_leaves_an_import_complete(tmp_path):
    story = imported(tmp_path, twee("Harlowe", "a\n(color: red)[b] (color: blue)[c]\n:: CSS [stylesheet]\np {}"))
    assert (story.complete, losses(story)) == (True, [(9, "styling")])
    assert "(color:) from line 9" in story.text
    assert "the style sheet from line 11" in story.text


def test_a_script_that_only_sets_things_up_is_carried_and_any_other_is_listed(tmp_path):
    plain = "$a\n:: JS [script]\n// note\nConfig.history.controls = false;\nState.variables.a = 4"
    story = imported(tmp_path, twee("SugarCube", plain))
    assert (story.complete, told(played(story))) == (True, ["4"])
    assert losses(imported(tmp_path, twee("SugarCube", plain + "\nfetch('x')"))) == [(10, "JavaScript")]


def test_a_storys_text_stays_text(tmp_path):
    words = "{gold} `goto: x` \\ # <!-- --> [a](#b) \x1b[31m"
    text = "&#123;gold&#125; &#96;goto: x&#96; &#92; # &lt;!-- --&gt; &#91;a&#93;(#b) &#27;&#91;31m&#3;"
    story = imported(tmp_path, twee("Harlowe", text + "<!-- a --!> `goto: y` -->"))
    assert told(played(story)) == [words.replace("\x1b", "")]
