"""Seeded random stories in Harlowe, SugarCube and Chapbook. Every word is different, so any slip shows."""

from itertools import count
from random import Random

NUMBERS, FLAGS, TEXTS = ("gold", "luck"), ("lamp", "rope"), ("mood",)
MOODS, THINGS = ("calm", "très las", "grim"), ("key", "map")
PLACES = ("Start", "The old mill", "Café 2", "地下室", "what now?", "7")


class _Writer:
    sigil = "$"

    def __init__(self, seed):
        self.random = Random(seed)
        self._words = count()
        self.place = 0

    def pick(self, *choices):
        """One of some texts, or what one of some functions gives."""
        chosen = self.random.choice(choices)
        return chosen() if callable(chosen) else chosen

    def word(self):
        return f"{self.pick('w', 'é', 'ж')}{next(self._words)}x"

    def variable(self, names):
        return self.sigil + self.pick(*names)

    def small(self):
        return self.random.randint(0, 3)

    def target(self):
        return self.pick(*PLACES)

    def later_place(self):
        """A target for a jump that needs no click. It only leads forwards, so there is no endless loop."""
        return self.pick(*PLACES[self.place + 1 :], "Last")

    def link(self):
        label, target = self.word(), self.target()
        return self.pick(f"[[{label}->{target}]]", f"[[{target}<-{label}]]", f"[[{label}|{target}]]", f"[[{target}]]")

    def body(self, depth):
        parts = (self.part(depth) for _ in range(self.random.randint(1, 3 if depth else 6)))
        return "".join(part + self.pick(" ", " ", "? ", "\n", "\n\n") for part in parts)

    def passages(self):
        passages = []
        for self.place, name in enumerate(PLACES):
            passages.append((name, "", self.page() + "\n" + self.link()))
        return [*passages, ("Last", "", f"{self.word()} [[Start]]"), *self.special_passages()]

    def page(self):
        return self.body(0)


class Harlowe(_Writer):
    def number(self):
        name = self.variable(NUMBERS)
        return self.pick(
            name, f"{name} + {self.small()}", f"({name} * 2 - 3) % 5", f"(floor: {name} / 2)", f"(round: {name} / 4)",
            f"(ceil: {name} / 3)", f"(min: {name}, 2)", "visits", str(self.small()),
        )  # fmt: skip

    def test(self):
        return self.pick(
            f"{self.number()} {self.pick('is', 'is not', '>', '<=', '>=', '<')} {self.small()}",
            f"{self.variable(NUMBERS)} is {self.small()} or {self.small()}",
            f"{self.variable(NUMBERS)} > 0 and < 3",
            f"{self.variable(FLAGS)} {self.pick('is', 'is not')} {self.pick('true', 'false')}",
            f'$mood is "{self.pick(*MOODS)}"',
            f'(history:) contains "{self.target()}"',
            f'$bag contains "{self.pick(*THINGS)}"',
            "$bag's length > 1",
            "$hero's might > 1",
            lambda: f"({self.test()}) {self.pick('and', 'or')} not ({self.test()})",
        )

    def effect(self):
        return self.pick(
            f"(set: {self.variable(NUMBERS)} to {self.number()})",
            f"(set: {self.variable(NUMBERS)} to it {self.pick('+', '-')} 1)",
            f"(put: {self.pick('true', 'false')} into {self.variable(FLAGS)})",
            f'(set: $mood to "{self.pick(*MOODS)}", $hero\'s might to it + 1)',
            f'(set: $bag to it {self.pick("+", "-")} (a: "{self.pick(*THINGS)}"))',
        )

    def part(self, depth):
        word = self.word()
        simple = [
            word, f"//{word}//", f"''{word}''", f"**{word}**", f"<i>{word}</i>", f"(color: red)[{word}]",
            self.effect, self.effect, self.link, self.variable(NUMBERS + TEXTS), f"(print: {self.number()})",
            f'(link-goto: "{word}", "{self.target()}")', '(display: "Aside")', f"<!-- {word} -->",
        ]  # fmt: skip
        if depth == 2:
            return self.pick(*simple)

        def hook():
            return f"[ {self.body(depth + 1)}]"

        return self.pick(
            *simple,
            lambda: f"(if: {self.test()}){hook()}",
            lambda: f"(unless: {self.test()}){hook()}{self.pick('', ' ', f' {word} ')}(else:){hook()}",
            lambda: f"(if: {self.test()}){hook()}\n(else-if: {self.test()}){hook()}\n(else:){hook()}",
            lambda: f'({self.pick("link", "link-reveal")}: "{word}"){hook()}',
            lambda: f'(link-repeat: "{word}")[{self.effect()} {self.word()} ]',
            lambda: f'(link: "{word}")[{self.effect()}(go-to: "{self.target()}")]',
            lambda: f'(if: {self.test()})[(go-to: "{self.later_place()}")]',
            lambda: f"|h{next(self._words)}>[{word}]",
            lambda: f"{{ {self.word()}\n{self.effect()} }}",
        )

    def special_passages(self):
        return [
            ("Aside", "", f"{self.word()} (if: {self.test()})[{self.link()}] {self.effect()}"),
            ("Set up", "startup", '(set: $gold to 2, $mood to "calm", $bag to (a:), $hero to (dm: "might", 0))'),
            ("Top", "header", f"(if: {self.test()})[{self.word()}] "),
        ]


class _JavaScriptWriter(_Writer):
    def number(self):
        name = self.variable(NUMBERS)
        return self.pick(
            name, f"{name} + {self.small()}", f"({name} * 2 - 3) % 5", f"Math.floor({name} / 2)",
            f"Math.round({name} / 4)", f"Math.min({name}, 2)", self.visits, str(self.small()),
        )  # fmt: skip

    def test(self):
        return self.pick(
            f"{self.number()} {self.pick(*self.comparisons)} {self.small()}",
            f"{self.pick('', '!')}{self.variable(FLAGS)}",
            f"{self.variable(FLAGS)} === {self.pick('true', 'false')}",
            f'{self.sigil}mood == "{self.pick(*MOODS)}"',
            f"{self.sigil}hero.might > 1",
            self.own_test,
            lambda: f"({self.test()}) {self.pick('&&', '||')} !({self.test()})",
        )


class SugarCube(_JavaScriptWriter):
    comparisons = ("is", "isnot", "gt", "lte", "==", "<")
    visits = "visited()"

    def own_test(self):
        return self.pick(
            f'hasVisited("{self.target()}")', f'$bag.includes("{self.pick(*THINGS)}")', "ndef $lamp",
            "turns() % 2 is 0", f'previous() is "{self.target()}"', "_seen",
        )  # fmt: skip

    def assignment(self):
        return self.pick(
            f"{self.variable(NUMBERS)} to {self.number()}",
            f"{self.variable(NUMBERS)}{self.pick('++', '--', ' += 2')}",
            f"{self.variable(FLAGS)} = {self.pick('true', 'false')}",
            f'$mood to "{self.pick(*MOODS)}"; $hero.might++',
            f'$bag.{self.pick("push", "delete")}("{self.pick(*THINGS)}")',
        )

    def part(self, depth):
        word, effect = self.word(), f"<<set {self.assignment()}>>"
        simple = [
            word, f"//{word}//", f"''{word}''", f"<b>{word}</b>", f"@@color:red;{word}@@", effect, effect, self.link,
            self.variable(NUMBERS + TEXTS), f"<<= {self.number()}>>", '<<include "Aside">>', f"/* {word} */",
            f"[[{word}|{self.target()}][{self.assignment()}]]", f'<<greet "{word}" {self.small()}>>',
            "<<set _seen to true>>",
        ]  # fmt: skip
        if depth == 2:
            return self.pick(*simple)

        def body():
            return self.body(depth + 1)

        def replaced():
            name = f"r{next(self._words)}"
            replacer = (
                f'<<link "{word}">>{effect}<<replace "#{name}">> {self.word()} {self.link()}<</replace>><</link>>'
            )
            return f'<span id="{name}">{self.link()} {replacer}</span>'

        return self.pick(
            *simple,
            lambda: f"<<if {self.test()}>>{body()}<</if>>",
            lambda: f"<<if {self.test()}>>{body()}<<elseif {self.test()}>>{body()}<<else>>{body()}<</if>>",
            lambda: f"<<switch {self.number()}>><<case 0 1>>{body()}<<case 2>>{body()}<<default>>{body()}<</switch>>",
            lambda: f'<<{(name := self.pick("linkreplace", "linkappend"))} "{word}">> {body()}<</{name}>>',
            lambda: f'<<{(name := self.pick("link", "button"))} "{word}" "{self.target()}">>{effect}<</{name}>>',
            lambda: f'<<link "{word}">>{effect}<</link>>',
            lambda: f"<<nobr>>{body()}<</nobr>>",
            lambda: f"<<silently>>{word}{effect}<</silently>>",
            replaced,
        )

    def page(self):
        # One jump to a passage: with several, SugarCube plays each of their targets in turn.
        jump = self.pick("", f'<<if {self.test()}>><<goto "{self.later_place()}">><</if>>')
        return self.body(1) + jump + self.body(0)

    def special_passages(self):
        return [
            ("Aside", "", f"{self.word()} <<if {self.test()}>>{self.link()}<</if>><<set {self.assignment()}>>"),
            ("StoryInit", "", '<<set $gold to 2, $luck to 0, $mood to "calm", $bag to [], $hero to {might: 0}>>'),
            ("PassageFooter", "", f" <<if {self.test()}>>{self.word()}<</if>>"),
            ("Widgets", "widget", '<<widget "greet">>$args[0] <<if $gold gt $args[1]>>$mood<</if>><</widget>>'),
        ]


class Chapbook(_JavaScriptWriter):
    sigil = ""
    comparisons = ("===", "!==", ">", "<=")
    visits = "passage.visits"

    def own_test(self):
        return f"trail.includes('{self.target()}')"

    def part(self, _):
        word = self.word()
        return self.pick(
            word, f"*{word}*", f"**{word}**", f"{{{self.variable(NUMBERS + TEXTS)}}}", self.link, self.link,
            f"{{link to: '{self.target()}', label: '{word}'}}", "{embed passage: 'Aside'}", f"\n> {self.link()}\n\n",
        )  # fmt: skip

    def page(self):
        variables = [
            self.pick(
                f"{self.variable(NUMBERS)}: {self.number()}",
                f"{self.variable(FLAGS)}: {self.test()}",
                f"mood ({self.test()}): '{self.pick(*MOODS)}'",
                "hero.might: hero.might + 1",
            )
            for _ in range(self.small() + 1)
        ]
        blocks = [
            self.pick(
                lambda: f"[if {self.test()}]\n{self.body(1)}\n[else]\n{self.body(1)}",
                lambda: f"[unless {self.test()}; append]\n{self.word()}",
                lambda: f"[note]\n{self.word()}",
                lambda: f"[continue]\n{self.word()} {{reveal link: '{self.word()}', text: '{self.word()}'}}",
            )
            for _ in range(self.small())
        ]
        return "\n".join([*variables, "--", self.body(1), *blocks, "[continue]"])

    def passages(self):
        first = "gold: 2\nluck: 0\nlamp: false\nrope: true\nmood: 'calm'\nhero.might: 0\n--\n[[Start]]"
        return [("Set up", "", first), *super().passages()]

    def special_passages(self):
        return [("Aside", "", f"{self.word()} {{gold}}")]


def random_story(story_format, seed):
    """The passages of a story, as (name, tags, text)."""
    return {"Harlowe": Harlowe, "SugarCube": SugarCube, "Chapbook": Chapbook}[story_format](seed).passages()
