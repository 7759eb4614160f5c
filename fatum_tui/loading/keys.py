"""Every key of the format, with what it holds and what it is for. The loader and the JSON Schema both read these.

What a key holds is a tuple of keywords, or the name of a key table or of a kind that the schema defines. Before a name,
`list:` means a list of them (or one alone), and `map:` a mapping from ids to them.
"""

from typing import Literal, NamedTuple, get_args

from fatum_tui.model.adventure import SheetSection
from fatum_tui.model.plurals import FORMS as PLURAL_FORMS
from fatum_tui.model.terms import Comparison


class Key(NamedTuple):
    """One key of the format: what it holds, and its description for editors."""

    holds: str | tuple[str, ...]
    about: str


KeyTable = dict[str, Key]

# Keywords. The first of each is the default.
SCOPES = ("character", "run")
DOOMED = ("warned", "intended")
WHERES = ("scenes", "fights", "both")
SUCCEEDS: tuple[Comparison, ...] = ("at_least", "above", "at_most", "below")
DISPLAYS: tuple[Literal["dice", "result", "hidden"], ...] = ("dice", "result", "hidden")
ENEMIES_SHOW: tuple[Literal["exact", "condition", "nothing"], ...] = ("exact", "condition", "nothing")
REPORTS: tuple[Literal["full", "summary", "nothing"], ...] = ("full", "summary", "nothing")

SHEET_SECTIONS: tuple[SheetSection, ...] = get_args(SheetSection)

HEADER: KeyTable = {
    "format": Key("format", "The version of the adventure format: 1."),
    "id": Key("id", "What saves know this adventure by. Letters, digits, _ and -."),
    "title": Key("string", "The adventure's title."),
    "start": Key("id", "The scene in which a run begins."),
    "description": Key("list:string", "A few words for the title card and the library."),
    "author": Key("string", "Who wrote it."),
    "version": Key("string", "Your own version number."),
    "language": Key("string", "The code of its language, such as en or fr. Plurals go by it."),
    "default_name": Key("string", 'The character\'s name if the player gives none. Default: "Stranger".'),
    "ask_name": Key("boolean", "Whether a book with no classes or traits to pick asks for a name. Default: false."),
    "forecast": Key("boolean", "Whether the player sees odds and fatal choices beforehand. Default: true."),
    "undo": Key("boolean", "Whether the player may undo moves and set a bookmark. Default: true."),
    "doomed": Key(DOOMED, "With intended, check never warns of a run that can only fail. Default: warned."),
    "endless": Key("boolean", "Whether runs need not end. Check then looks for no traps or doom. Default: false."),
    "continues": Key("map:prequel", "Earlier books, by id, from which a character can be carried into this one."),
    "cover": Key("cover", "A picture for the title card."),
    "colour": Key("colour", 'The colour of the trimmings, in quotes: "#3a7ca5".'),
    "include": Key("list:string", "More files of declarations: relative paths or globs inside this folder."),
    "inventory": Key("inventory", "A limit on what the character can carry."),
    "sheet": Key("list:id", "Sections of the character sheet, or single names, to put first and in this order."),
}
REQUIRED_HEADER = ("format", "id", "title", "start")
SECTIONS: KeyTable = {
    "values": Key("map:value", "Plain numbers, such as a skill or a counter."),
    "resources": Key("map:resource", "Numbers between 0 and a maximum, such as health."),
    "items": Key("map:item", "Things that the character can hold."),
    "kinds": Key("map:kind", "Kinds of item, such as weapons. Each id reads as how many are held."),
    "events": Key("list:id", "Hidden facts that the story can remember and forget."),
    "statuses": Key("map:status", "States that come and go, such as poison."),
    "abilities": Key("map:ability", "Things that the character can learn to do."),
    "classes": Key("map:option", "The player chooses one of these when creating the character."),
    "traits": Key("map:trait_group", "Groups of options, picked at creation or gained in play."),
    "formulas": Key("map:formula", "Named formulas, worked out afresh at each use."),
    "phrases": Key("map:phrase", "Words that vary, filled into any text as {ID}."),
    "effects": Key("map:effects", "Named lists of effects, applied with do."),
    "tests": Key("map:test", "Named tests."),
    "shops": Key("map:shop", "Shops that scenes can offer."),
    "enemies": Key("map:enemy", "Enemies that combats can name."),
    "combats": Key("map:combat", "Fights that scenes can name, or start from with like."),
    "paths": Key("map:path", "Named paths, followed with goto."),
    "scenes": Key("map:scene", "The places and moments of the story."),
    "interrupts": Key("map:interrupt", "Paths that take over, wherever the player is, when their condition holds."),
    "endings": Key("map:ending", "The ways in which a run can end."),
    "pages": Key("map:page", "Pages that the player can open at any time, such as the rules or a journal."),
}
NUMBER_SECTIONS = {
    "value": "values",
    "resource": "resources",
    "item": "items",
    "event": "events",
    "status": "statuses",
    "ability": "abilities",
    "trait": "traits",
}
ADVENTURE: KeyTable = HEADER | SECTIONS
INVENTORY: KeyTable = {
    "slots": Key("integer", "How many different items can be carried."),
    "bulk": Key("integer", "The most that count times bulk may come to."),
}

_NAMED: KeyTable = {
    "name": Key("string", "What the player sees. Default: the id."),
    "description": Key("list:string", "Shown on the sheet, in shops and at creation."),
}
_NUMBER: KeyTable = _NAMED | {
    "plural": Key("plural", "Its name after any amount but one, or a name for each plural form of the language.")
}
PLURAL: KeyTable = {form: Key("string", f"The name for the amounts that CLDR calls {form}.") for form in PLURAL_FORMS}
VALUE: KeyTable = _NUMBER | {
    "start": Key("formula", "Worked out once, as the run begins. Default: 0."),
    "min": Key("integer", "It never goes below this."),
    "max": Key("formula", "It never goes above this. A formula is always current, and has no dice."),
    "scope": Key(SCOPES, "Whether it belongs to the character (default) or to the run."),
    "formula": Key("formula", "Instead of start, min and max: makes it read-only and always current. No dice."),
    "visible": Key("boolean", "Whether the player sees it. Default: false."),
    "shown_as": Key("phrase", "The words that the player sees for the number: a phrase, or its id."),
}
NOT_BESIDE_A_FORMULA = ("start", "min", "max")
RESOURCE: KeyTable = _NUMBER | {
    "max": Key("formula", "Its maximum, worked out once as the run begins."),
    "start": Key("formula", "Its first amount. Default: full."),
    "visible": Key("boolean", "Whether the player sees it. Default: true."),
}
ITEM: KeyTable = _NUMBER | {
    "max": Key("integer", "The most that can be held."),
    "currency": Key("boolean", "Whether it is money. Default: false."),
    "bulk": Key("integer", "The room that one takes. Default: 1, or 0 for a currency."),
    "droppable": Key("boolean", "Whether it can be dropped to make room. Default: true."),
    "kind": Key("id", "The entry of kinds that it belongs to."),
    "use": Key("use", "An action offered wherever the item is held."),
}
KIND: KeyTable = {
    "name": Key("string", "The heading of these items on the sheet. Default: the id."),
    "limit": Key("integer", "The most that can be carried, of all its items together."),
}
PREQUEL: KeyTable = {
    "endings": Key("list:id", "The endings of that book that lead here. Default: all that are not failures."),
    "takes": Key("map:take", "The numbers that are set to what the character kept there, under the same ids."),
    "effects": Key("effects", "Applied to a carried character, once the numbers are set."),
}
TAKE: KeyTable = {
    "min": Key("integer", "The least that is carried over. Default: 0."),
    "max": Key("integer", "The most that is carried over."),
}
STATUS: KeyTable = _NUMBER | {
    "lasts": Key("lasts", "How long it stays: {scenes: N}, {rounds: N} or fight. Default: until it is lost."),
    "each": Key("effects", "Applied at each tick."),
    "visible": Key("boolean", "Whether the player sees it. Default: false."),
}
LASTS: KeyTable = {
    "scenes": Key("formula", "It ticks at each arrival in a scene, this many times. Worked out at each gain."),
    "rounds": Key("formula", "It ticks at the end of each round, this many times. Worked out at each gain."),
}
ABILITY: KeyTable = _NUMBER | {
    "cost": Key("amounts", "Paid by its use, and by every action that names it."),
    "use": Key("use", "An action offered wherever the ability is held."),
}
OPTION: KeyTable = _NUMBER | {"effects": Key("effects", "Applied if it is chosen at character creation.")}
TRAIT_GROUP: KeyTable = _NAMED | {
    "pick": Key("pick", "How many options the player picks: a number (default 1), or {min, max}."),
    "options": Key("map:option", "The traits of this group."),
}
PICK: KeyTable = {
    "min": Key("integer", "The fewest to pick. Default: 0."),
    "max": Key("integer", "The most to pick. Default: all."),
}

READINGS: KeyTable = {
    "keep_highest": Key("integer", "Sum only this many dice, the highest."),
    "keep_lowest": Key("integer", "Sum only this many dice, the lowest."),
    "count_at_least": Key("integer", "Count the dice that show this or more."),
    "count_at_most": Key("integer", "Count the dice that show this or less."),
}
# The forms of a formula, by the key that tells which is meant.
FORMS: dict[str, KeyTable] = {
    "dice": {
        "dice": Key("formula", "How many dice to roll, 0 to 100."),
        "sides": Key("formula", "How many sides each die has, 1 to 1000."),
        "faces": Key("list:integer", "Instead of sides: the number on each face."),
        "explode": Key("integer", "A die on its largest face is rolled again and added, up to this many times."),
    }
    | READINGS,
    "of": {"of": Key("id", "A part of the test, whose dice are read again without rolling.")} | READINGS,
    "minus": {"minus": Key("formula", "The negative of this.")},
    "times": {"times": Key("list:formula", "The product of these.")},
    "divide": {
        "divide": Key("formula", "What is divided. The result is rounded down."),
        "by": Key("integer", "The divisor, 1 or more."),
    },
    "highest": {"highest": Key("list:formula", "The largest of these.")},
    "lowest": {"lowest": Key("list:formula", "The smallest of these.")},
    "if": {
        "if": Key("condition", "Decides which side is worked out."),
        "then": Key("formula", "The result if the condition holds."),
        "else": Key("formula", "The result if it does not. Default: 0."),
    },
    "look_up": {
        "look_up": Key("formula", "The number to look up."),
        "table": Key("map:formula", "The entry with the largest key not above the number is taken, else the lowest."),
    },
    "visits": {"visits": Key("id", "How many times the player has left this scene.")},
}
REQUIRED_IN_FORMS = {"divide": ("by",), "if": ("then",), "look_up": ("table",)}
CONDITION: KeyTable = {
    "has": Key("list:id", "Each of these is 1 or more."),
    "lacks": Key("list:id", "Each of these is 0 or less."),
    "at_least": Key("map:formula", "Each name is at least its formula."),
    "at_most": Key("map:formula", "Each name is at most its formula."),
    "above": Key("map:formula", "Each name is above its formula."),
    "below": Key("map:formula", "Each name is below its formula."),
    "equals": Key("map:formula", "Each name equals its formula."),
    "visited": Key("list:id", "The player has left each of these scenes at least once."),
    "at": Key("list:id", "The player is in one of these scenes."),
    "any": Key("list:condition", "At least one of these holds."),
    "all": Key("list:condition", "All of these hold."),
    "not": Key("condition", "This does not hold."),
}
EFFECT: KeyTable = {
    "gain": Key("amounts", "Add 1 of a name, or {name: amount}."),
    "lose": Key("amounts", "Take 1 of a name, or {name: amount}."),
    "set": Key("list:map:formula", "Give each name a new number."),
    "remember": Key("list:id", "Mark these events as having happened."),
    "forget": Key("list:id", "Mark these events as not having happened."),
    "do": Key("list:id", "Apply an entry of effects."),
    "each_foe": Key("effects", "In a round: apply these for each standing enemy, as foe."),
    "say": Key("text", "A line of narration."),
    "if": Key("condition", "Decides between then and else."),
    "then": Key("effects", "Applied if the condition holds."),
    "else": Key("effects", "Applied if it does not."),
}
TEXT_IF: KeyTable = {
    "if": Key("condition", "Decides between then and else."),
    "then": Key("text", "Shown if the condition holds."),
    "else": Key("text", "Shown if it does not."),
}
VERSE: KeyTable = {
    "verse": Key("string", "Lines whose breaks and indents are kept. Write them below |."),
    "alt": Key("text", "Makes it a drawing, which never wraps. A screen reader says this in its place."),
}
PICTURE: KeyTable = {
    "picture": Key("string", "A PNG or JPEG file, by its path from the main file's folder."),
    "alt": Key("text", "What it shows. Said by a screen reader, and shown where the picture cannot be."),
}
_BY: KeyTable = {"by": Key("formula", "Which entry is shown, from 0. Default: the visits to the player's scene.")}
# The forms of a phrase, by the key that tells which is meant.
PHRASES: dict[str, KeyTable] = {
    "if": {
        "if": Key("condition", "Decides between then and else."),
        "then": Key("phrase", "The words if the condition holds."),
        "else": Key("phrase", "The words if it does not. Default: none."),
    },
    "look_up": {
        "look_up": Key("formula", "The number to look up."),
        "table": Key("map:phrase", "The entry with the largest key not above the number is taken, else the lowest."),
    },
    "sequence": {"sequence": Key("list:phrase", "One entry after another. The last one stays.")} | _BY,
    "cycle": {"cycle": Key("list:phrase", "One entry after another, and then round again.")} | _BY,
    "count": {"count": Key("formula", "The amount that chooses a plural form.")}
    | {form: Key("phrase", f"The words for the amounts that CLDR calls {form}.") for form in PLURAL_FORMS},
}

PATH: KeyTable = {
    "text": Key("text", "Narration, shown before the effects."),
    "effects": Key("effects", "Changes to numbers, applied in order."),
    "goto": Key("id", "A scene, an ending, a declared path, or here."),
    "test": Key("test_use", "The id of a test, or a test written in place."),
    "success": Key("path", "Beside test: the path if it succeeds."),
    "failure": Key("path", "Beside test: the path if it fails."),
    "outcomes": Key("map:path", "Beside a test with outcomes: the path for each. otherwise covers the rest."),
    "then": Key("path", "Beside test: one path for all outcomes. Beside actions or call: the path afterwards."),
    "branch": Key("list:arm", "Paths, each with when except the last. The first that holds is taken."),
    "actions": Key("list:action", "A conversation: the player stays in the scene, and chooses among only these."),
    "call": Key("id", "A scene to play until some path returns. Then the path under then is followed."),
    "return": Key("boolean", "Go back to the scene that made the latest call."),
}
DESTINATION_KEYS = ("goto", "test", "branch", "actions", "call", "return")
INTERRUPT: KeyTable = {"when": Key("condition", "It takes over as soon as this holds, outside a fight.")} | PATH
ARM: KeyTable = {"when": Key("condition", "This path is taken if this holds. The last has none.")} | PATH
_OFFERED: KeyTable = {
    "label": Key("text", "What the player chooses."),
    "when": Key("condition", "It is offered only if this holds."),
    "cost": Key("amounts", "Paid first. It is offered only if all of this can be paid."),
    "ability": Key("id", "An ability that must be held. Its cost is added."),
    "once": Key("boolean", "Whether it can be taken only once in a run."),
}
_ID: KeyTable = {"id": Key("string", "Fixes its dice and names it in walkthroughs. Default: its label.")}
_FREE: KeyTable = {"free": Key("boolean", "In a fight: the enemies take no turn after it.")}
_FALLBACK: KeyTable = {"fallback": Key("boolean", "Whether it is offered only when no other in its list is.")}
ANSWER: KeyTable = {"is": Key("list:string", "The answers that lead this way. The last entry has none.")} | PATH
_VARIED: KeyTable = {
    "for_each": Key("id", "A kind of item. The action is offered for each one held, which is this.item."),
    "ask": Key("text", "A question, to which the player types an answer."),
    "answers": Key("list:answer", "Beside ask: paths, each with is except the last, which takes any other answer."),
}
ACTION: KeyTable = _OFFERED | _ID | _FREE | _FALLBACK | PATH | _VARIED
SERVICE: KeyTable = _OFFERED | _ID | {"price": Key("formula", "Added to the cost, in the shop's currency.")} | PATH
USE: KeyTable = _OFFERED | {"where": Key(WHERES, "Where it is offered. Default: scenes.")} | _FREE | PATH

VERDICT: KeyTable = {
    "name": Key("string", "What the player sees as the verdict."),
    "text": Key("text", "Narration for this outcome."),
    "effects": Key("effects", "Applied after its text."),
}
OUTCOME: KeyTable = VERDICT | {"when": Key("condition", "The first outcome that holds is taken. The last has none.")}
TEST: KeyTable = {
    "like": Key("id", "A declared test to start from."),
    "name": Key("string", "Shown with the result."),
    "parts": Key("map:formula", "Named formulas, worked out once, in order, before the roll."),
    "roll": Key("formula", "What is rolled. Its result is total."),
    "difficulty": Key("formula", "What the total is compared with. It may roll dice."),
    "succeeds": Key(SUCCEEDS, "How the total must compare. Default: at_least; required against dice."),
    "success": Key("verdict", "The name, text and effects of success."),
    "failure": Key("verdict", "The name, text and effects of failure."),
    "outcomes": Key("map:outcome", "Instead of succeeds, success and failure: outcomes of your own."),
    "effects": Key("effects", "Applied whatever the outcome, once it is decided."),
    "display": Key(DISPLAYS, "What the player sees of the test. Default: dice."),
    "forecast": Key("boolean", "Whether the player sees its odds beforehand. Default: true."),
}
VERDICT_KEYS = ("succeeds", "success", "failure")

SHOP: KeyTable = {
    "name": Key("string", "What the player sees. Default: the id."),
    "currency": Key("id", "The item that prices are paid in."),
    "sells": Key("map:ware", "Items that the player can buy: a price, or price, stock and when."),
    "buys": Key("map:offer", "Items that the player can sell: a price, or price and when."),
    "services": Key("list:service", "Actions with a price."),
}
OFFER: KeyTable = {
    "price": Key("formula", "The price of one. No dice."),
    "when": Key("condition", "The trade is offered only if this holds."),
}
WARE: KeyTable = OFFER | {"stock": Key("integer", "How many can be bought in a run.")}
ENEMY: KeyTable = {
    "like": Key("id", "A declared enemy to start from."),
    "name": Key("string", "What the player sees. Default: its id, or its base's."),
    "health": Key("formula", "Worked out as the fight starts."),
    "stats": Key("map:formula", "Its own numbers, read as foe.STAT."),
    "turn": Key("path", "What it does each round. Default: the combat's enemy_turn."),
    "intent": Key("text", "What it is about to do. One line, shown under its name while it stands."),
}
COMBAT_LABELS: KeyTable = {
    "opponents": Key("string", 'The heading over the enemies, in place of "Opponents".'),
    "down": Key("string", 'Marks an enemy with no health left, in place of "Down".'),
    "missed": Key("string", 'Marks a target that came to no harm, in place of "Missed".'),
    "won": Key("string", 'Said when the fight is won, in place of "You win the fight".'),
    "lost": Key("string", 'Said when the fight is lost, in place of "You lose the fight".'),
    "health": Key("string", 'What the enemies have and lose, in place of "health" and "damage".'),
}
COMBAT: KeyTable = {
    "like": Key("id", "A declared combat to start from."),
    "enemies": Key("list:enemy_use", "The ids of enemies, or enemies written in place."),
    "health": Key("id", "The resource shown as the character's health."),
    "defeat_when": Key("condition", "The fight is lost when this holds. Default: health is 0."),
    "victory_when": Key("condition", "The fight is won when this holds, or when no enemy stands."),
    "show_stats": Key("map:string", "Stats to show beside each enemy, with their names."),
    "enemies_show": Key(ENEMIES_SHOW, "What the player sees of enemies' health. Default: exact."),
    "report": Key(REPORTS, "How much the player is told of each round. Default: full."),
    "labels": Key("combat_labels", 'Your own words for "Opponents", "Down", "Missed" and the fight\'s end.'),
    "actions": Key("list:action", "What the player can do in a round."),
    "enemy_turn": Key("path", "The turn of each enemy that has none of its own."),
    "victory": Key("path", "Followed when the fight is won. It never leads here."),
    "defeat": Key("path", "Followed when the fight is lost. It never leads here."),
}
SCENE: KeyTable = {
    "title": Key("text", "The scene's heading."),
    "text": Key("text", "The scene's prose, worked out whenever it is shown."),
    "enter_once": Key("effects", "Applied on the first arrival."),
    "enter": Key("effects", "Applied on every arrival."),
    "actions": Key("list:action", "What the player can do here."),
    "shop": Key("id", "A shop that trades here."),
    "combat": Key("combat_use", "A fight that starts on each arrival: an id, or one written in place."),
    "creation": Key("path", "In the start scene: followed once the character is created."),
    "doomed": Key(DOOMED, "With intended, check does not warn of a run that can only fail from here."),
}
ENDING: KeyTable = {
    "title": Key("text", "The ending's heading. Default: its id."),
    "text": Key("text", "The closing prose."),
    "failure": Key("boolean", "Marks a bad end."),
    "keeps": Key("list:id", "Items, character values, resources, abilities and traits that the player keeps."),
    "when": Key("condition", "The run ends here as soon as this holds, outside a fight."),
}
PAGE: KeyTable = {
    "title": Key("text", "The page's heading. Default: its id."),
    "text": Key("text", "Its prose, worked out whenever it is opened."),
    "when": Key("condition", "It can be opened only while this holds."),
}
# What each entry of a section is, where that is a mapping with fixed keys.
ENTRIES: dict[str, KeyTable] = {
    "values": VALUE,
    "resources": RESOURCE,
    "items": ITEM,
    "kinds": KIND,
    "statuses": STATUS,
    "abilities": ABILITY,
    "classes": OPTION,
    "traits": TRAIT_GROUP,
    "tests": TEST,
    "shops": SHOP,
    "enemies": ENEMY,
    "combats": COMBAT,
    "paths": PATH,
    "scenes": SCENE,
    "interrupts": INTERRUPT,
    "endings": ENDING,
    "pages": PAGE,
}
