"""Write a random ink story from a seed. Every loop in it passes a choice, or is counted and ends."""

import random

WORDS = ["ash", "bell", "crow", "dusk", "élan", "fog", "ключ", "霧", "1.", "a_b", "R&D", "so,", "it's", '"Oh"', "`x`"]
WORDS += [r"\{", r"\|", "2*3", "<i>soft</i>", "<b>loud</b>", "goto:", "(aside)"]
NUMBERS, FLAGS, TOOLS, MOODS = (
    ["gold", "fear"],
    ["lit", "wet"],
    ["rope", "lamp", "key", "map"],
    ["calm", "sad", "cross"],
)
NAMES = ['"Ida"', '"Bo"', '""', "STRANGER"]

DECLARATIONS = """\
VAR gold = 2
VAR fear = 0
VAR lit = false
VAR wet = true
VAR name = "Ida"
VAR next = -> k0
CONST LIMIT = 3
CONST STRANGER = "nobody"
LIST tools = (rope), lamp, key = 5, map
LIST mood = calm, (sad), cross
VAR dropped = ()
"""
FUNCTIONS = """\
=== function alter(ref x, by)
~ x = x + by
=== function swap(ref x, ref y)
~ temp old = x
~ x = y
~ y = old
=== function larger(a, b)
{a > b:
    ~ return a
}
~ return b
=== function spend(n)
{gold >= n:
    ~ gold -= n
    {gold == 0:
        ~ return 2
    }
}
~ fear++
~ return 1
=== function greet(who)
{who == "Ida": Hello|Who is} {who}{&.|!|?}
=== function take(ref from, ref to)
~ temp item = LIST_MIN(from)
~ from -= item
~ to += item
~ return item
=== function triangle(n)
{n <= 0:
    ~ return 0
- else:
    ~ return n + triangle(n - 1)
}
"""


def random_ink(seed):
    return _StoryWriter(random.Random(seed)).story()


class _StoryWriter:
    def __init__(self, draw):
        self.draw, self.pick = draw, draw.choice
        self.knots = [f"k{number}" for number in range(draw.randint(2, 4))]
        self.flows = [flow for knot in self.knots for flow in [knot, *[f"{knot}.s"] * draw.randint(0, 1)]]
        self.counted = [*self.flows, "dream"]
        self.labels, self.serial, self.flow = [], 0, ""

    def sometimes(self, chance):
        return self.draw.random() < chance

    def one_of(self, *makers):
        return self.pick(makers)()

    def story(self):
        lines = [DECLARATIONS, *self.lines(1), self.pick(["-> k0", "{RANDOM(0, 1): -> k0|-> k1}"])]
        for flow in self.flows:
            self.flow = flow
            lines.append("= s" if "." in self.flow else f"=== {self.flow} ===")
            lines += ["~ temp t = fear + 1", *self.weave(1), f"- {self.words()} {{t}}", self.onwards()]
        self.flow = "aside"
        lines += ["=== rain(n) ===", f"{self.text()} {{n}}", "{n > 2: ->->}", self.assignment(), "->->"]
        lines += ["=== dream ===", *self.lines(1), "{fear > 2: ->->}", "* [Stir] -> rain(1) ->", "* Drift -> END"]
        lines += ["* {lit} [Fall] ->-> k1", self.pick(["+ [Wake]", "+ ->"]), f"- {self.text()}", "->->"]
        lines += ["=== exits(n, -> back) ===", self.text(), f"* {{{self.condition()}}} Leave {{n}} -> back"]
        lines += [f"+ [Rest] {self.text()} {{n}}", self.assignment(), "-> back", "- -> DONE"]
        return "\n".join([*lines, FUNCTIONS])

    def onwards(self):
        """Lead to a later flow, so that only a choice can lead back."""
        later = self.flows[self.flows.index(self.flow) + 1 :]
        return f"-> {self.pick(later)}" if later else self.pick(["-> END", "-> DONE", "+ [Again] -> k0", "Ran out."])

    def label(self):
        self.serial += 1
        self.counted.append(f"{self.flow}.l{self.serial}")
        self.labels.append(self.counted[-1])
        return f"(l{self.serial}) "

    def weave(self, depth):
        lines = []
        for section in range(self.draw.randint(1, 2)):
            if section or self.sometimes(0.3):
                lines.append(f"{'- ' * depth}{self.label() if self.sometimes(0.6) else ''}{self.text()}")
            lines += self.lines(2)
            if depth == 1 and self.sometimes(0.15):
                lines += [f"<- exits({self.number(1)}, -> {self.pick(self.flows)})" for _ in range(self.pick([1, 2]))]
            if depth == 1 and self.sometimes(0.15):
                lines += [f"{{{self.condition()}:", f"* [{self.words()}] -> {self.pick(self.flows)}", "}"]
                lines.append(self.assignment())
            for _ in range(self.draw.randint(1, 3)):
                lines += self.choice(depth)
            if self.sometimes(0.7):
                when = f"{{{self.condition()}}} " if self.sometimes(0.2) else ""
                lines += [f"{self.pick('*++') * depth} {when}->", self.text()]
        return lines

    def choice(self, depth):
        label = self.label() if self.sometimes(0.3) else ""
        when = "".join(f"{{{self.condition()}}} " for _ in range(self.pick([0, 0, 0, 1, 1, 2])))
        start = f"{self.words()} {self.text(glue=False) if self.sometimes(0.3) else ''}"
        text = self.pick([start, f"[{start}]", f"{start}[.] {self.text()}", f"{start}[] <>"])
        lines = [f"{self.pick('**+') * depth} {label}{when}{text}", *self.lines(1)]
        if depth < 3 and self.sometimes(0.25):
            return lines + self.weave(depth + 1)
        if self.sometimes(0.4):
            own = [each for each in self.labels if each.rpartition(".")[0] == self.flow]
            target = self.pick([*self.flows, *own, *own, "next", "END"])
            lines.append(self.pick(["@", "@", f"{self.words()} @", "{lit: @}"]).replace("@", f"-> {target}"))
            # Play can be diverted into a choice's text, so there the way back needs a choice of its own.
            if label:
                lines[-1:] = [f"{'+' * (depth + 1)} [On]", lines[-1]]
        return lines

    def lines(self, most, depth=0):
        return [self.line(depth) for _ in range(self.draw.randint(0, most))]

    def line(self, depth):
        def block():
            return "\n".join([self.text(), *self.lines(1, depth + 1)])

        if depth > 1 or self.sometimes(0.65):
            return self.one_of(self.text, self.assignment)
        in_a_knot = self.flow in self.flows
        return self.one_of(
            lambda: f"{{{self.condition()}:\n{block()}\n}}",
            lambda: f"{{{self.condition()}:\n{block()}\n- else:\n{block()}\n}}",
            lambda: f"{{\n- {self.condition()}: {block()}\n- {self.condition()}:\n{block()}\n- else: {block()}\n}}",
            lambda: f"{{{self.number(1)}:\n- 0: {block()}\n- LIMIT: {block()}\n- else: {block()}\n}}",
            lambda: f"{{mood:\n- calm: {block()}\n- cross: {block()}\n}}",
            lambda: "{{{}:\n- {}\n- {}\n- {}\n}}".format(
                self.pick(["stopping", "cycle", "once", "shuffle", "shuffle once"]), block(), block(), self.words()
            ),
            lambda: f"-> rain({self.number(1)}) ->" if in_a_knot else self.text(),
            lambda: "-> dream ->" if in_a_knot else self.text(),
            lambda: f"{{{self.condition()}: {self.words()} {self.onwards()}}}" if self.can_go_on() else self.text(),
        )

    def can_go_on(self):
        return self.flow in self.flows[:-1]

    def words(self):
        return " ".join([self.pick(WORDS[:8]), *(self.pick(WORDS) for _ in range(self.draw.randint(0, 2)))])

    def text(self, depth=0, glue=True):
        def inner():
            return self.pick(WORDS[:8]) if depth else self.text(depth + 1, glue)

        # inkjs takes a tag after the first word in braces for a comparison.
        text = self.words() if glue and not depth else self.pick(WORDS[:8])
        if self.sometimes(0.5):
            text += " " + self.one_of(
                lambda: f"{{{self.condition()}: {inner()}}}",
                lambda: f"{{{self.condition()}:{inner()}|{inner()}}}",
                lambda: f"{{{self.pick(['', '&', '!', '~'])}{inner()}|{inner()}|{self.pick(['', 'last'])}}}",
                lambda: f"{{{self.number(1)}}}",
                lambda: f"{{{self.pick([*FLAGS, 'name', 'mood', 'greet(name)', 'take(tools, dropped)'])}}}",
                lambda: f"{{{self.items()}}}",
            )
        if glue and not depth and self.sometimes(0.15):
            return self.pick([f"<> {text}", f"{text} <>"])
        return text

    def number(self, depth=0):
        if depth > 1 or self.sometimes(0.5):
            return self.pick([*NUMBERS, *NUMBERS, "LIMIT", "0", "1", "2", "-1", self.pick(self.counted)])

        def inner():
            return self.number(depth + 1)

        return self.one_of(
            lambda: f"{inner()} {self.pick('+-')} {inner()}",
            lambda: f"({inner()} - {inner()}) {self.pick(['* 2', '/ 2', '% 3', 'mod LIMIT'])}",
            lambda: f"{self.pick(['MIN', 'MAX', 'larger'])}({inner()}, {inner()})",
            lambda: self.pick(["RANDOM(1, 6)", "RANDOM(-1, LIMIT)", "spend(1)", "triangle(3)"]),
            lambda: self.pick([f"LIST_COUNT({self.items()})", "LIST_VALUE(mood)", "LIST_VALUE(tools)"]),
            lambda: self.pick(
                ["gold", "gold", "TURNS()", "CHOICE_COUNT()", f"TURNS_SINCE(-> {self.pick(self.flows)})"]
            ),
        )

    def items(self):
        some = ", ".join(self.draw.sample(TOOLS, self.draw.randint(1, 3)))
        listed = ["tools", "tools", "dropped", f"({some})", f"tools {self.pick('+-^')} ({some})", "LIST_MAX(tools)"]
        return self.pick([*listed, "LIST_ALL(rope) - tools", "LIST_RANDOM(tools)", "LIST_RANGE(tools, 2, 5)"])

    def condition(self, depth=0):
        comparison = self.pick(["==", "!=", "<", "<=", ">", ">="])
        if not depth and self.sometimes(0.25):
            return f"({self.condition(1)} and true) {self.pick(['and', 'or', '&&', '||'])} {self.condition(1)}"
        return self.one_of(
            lambda: self.pick(["", "not "]) + self.pick([*FLAGS, *NUMBERS]),
            lambda: self.pick(["", "not "]) + self.pick(self.counted),
            lambda: f"{self.number(1)} {comparison} {self.number(1)}",
            lambda: f"name {self.pick(['==', '!='])} {self.pick(NAMES)}",
            lambda: f"tools {self.pick(['?', '!?', 'has', 'hasnt'])} {self.pick([*TOOLS, '(rope, lamp)', 'dropped'])}",
            lambda: self.pick([f"mood {comparison} {self.pick(MOODS)}", f"tools {comparison} dropped", "dropped"]),
        )

    def assignment(self):
        number = self.pick(NUMBERS)
        return "~ " + self.one_of(
            lambda: f"{number} = MAX(MIN({self.number()}, 50), -50)",
            lambda: f"{number}{self.pick(['++', '--', ' += 2', ' -= RANDOM(1, 2)'])}",
            lambda: self.pick([f"alter({number}, {self.pick(['1', '-2', 'LIMIT'])})", "swap(gold, fear)"]),
            lambda: f"{self.pick(FLAGS)} = {self.pick(['true', 'false', 'not lit', 'gold > fear'])}",
            lambda: f"name = {self.pick(NAMES)}" if self.sometimes(0.7) else 'name = "{lit:Mr|Ms} {&Ash|Elm}"',
            lambda: f"{self.pick(['tools', 'dropped'])} {self.pick(['=', '+=', '-='])} {self.items()}",
            lambda: self.pick([f"mood = {self.pick(MOODS)}", "mood++", "mood--", "tools++"]),
            lambda: f"next = -> {self.pick(self.flows)}",
        )
