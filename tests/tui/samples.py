"""Adventures that press the player hard."""

MARKUP = "[/b]{x}[@click=app.quit]:skull:\\"
# The same as an author writes it, in text and in a name.
_IN_TEXT, _IN_NAME = f"'{MARKUP.replace('{x}', '{{x}}')}'", f"'{MARKUP}'"

MARKED_UP = f"""
description: {_IN_NAME}
classes:
  odd: {{name: {_IN_NAME}, description: {_IN_NAME}}}
items:
  thing: {{name: {_IN_NAME}, description: {_IN_NAME}}}
scenes:
  start:
    title: {_IN_TEXT}
    text: "You are {{character}}."
    enter_once: [gain: thing]
    actions:
      - {{label: {_IN_TEXT}, text: {_IN_TEXT}, goto: end}}
endings:
  end: {{title: {_IN_TEXT}, text: {_IN_TEXT}, keeps: [thing]}}
"""

COUNTER = """
values:
  count: {name: Count, visible: true}
  other: {name: Other, visible: true}
scenes:
  start:
    title: The tally
    text: Count is {count} and other is {other}.
    actions:
      - {label: Add one, effects: [gain: count], goto: here}
      - {label: Add another, effects: [gain: other], goto: here}
      - {label: Walk on, goto: yard}
  yard:
    title: The yard
    text: Mud.
    actions: [{label: Go back, goto: start}, {label: Finish, goto: done}]
endings:
  done: {title: All done, text: The gate shuts.}
"""

CROWDED = (
    "items:\n"
    + "".join(f"  item{n}: {{name: Curious object number {n}, description: About object {n}.}}\n" for n in range(1, 61))
    + "scenes:\n  start:\n    title: "
    + "A title that goes on " * 6
    + "\n    enter_once: [gain: ["
    + ", ".join(f"item{n}" for n in range(1, 61))
    + "]]\n    text:\n"
    + "".join(f"      - Paragraph {n} begins. {'The road winds on and on. ' * 9}\n" for n in range(1, 31))
    + f"      - {'Z' * 200} The last words.\n    actions:\n"
    + "".join(
        f"      - {{label: Door {n} {'of many words ' * 9 * (n == 3)}opens, text: Went by door {n}., goto: here}}\n"
        for n in range(1, 31)
    )
)

WIDE = """
resources:
  ki: {name: 気力, max: 9}
items:
  coin: {name: 銅貨, currency: true}
  lamp: {name: 古い提灯, description: 雨の夜でも消えない、祖母の形見の提灯。}
shops:
  stall: {name: 港の雑貨屋, currency: coin, sells: {lamp: 3}}
scenes:
  start:
    title: 灯台の下で
    enter_once: [gain: {coin: 5}]
    text:
      - 海は暗く、風は冷たい。岬の灯台は今夜に限って光らず、港の人々は黙ったまま沖を見つめている。
      - 「誰か行ってくれないか」と、年老いた船長が言った。あなたは**提灯**を探して、Crakeの店へ入る。
      - 바다는 어둡고 바람은 차갑다. 등대는 오늘 밤 빛나지 않는다. 🌊
    shop: stall
    actions:
      - {label: 濡れた石段を一段ずつ、手すりを頼りにゆっくりと上まで登っていく, cost: ki, goto: here}
"""

DICE = """
values:
  skill: {name: Skill, start: 2, visible: true}
resources:
  blood: {name: Blood, max: 30}
scenes:
  start:
    title: The table
    text: Baize.
    actions:
      - {label: Pips, test: {name: Climb, roll: [2d6, skill], difficulty: 2}, success: top, failure: top}
      - label: Fate
        test:
          name: Overcome
          roll: [4dF, skill]
          difficulty: [4dF, 1]
          outcomes: {style: {name: Success with style, when: {at_least: {margin: 3}}}, rest: {name: At a cost}}
        then: here
      - {label: Numerals, test: {name: Advantage, roll: {dice: 2, sides: 20, keep_highest: 1}}, then: here}
      - {label: Pool, test: {roll: {dice: 60, sides: 6, count_at_least: 5}, difficulty: 20}, then: here}
      - {label: Explode, test: {roll: [{dice: 3, sides: 4, explode: 3}, d100], difficulty: 50}, then: here}
      - {label: Hidden, test: {roll: 1d6, difficulty: 1, display: hidden}, then: here}
      - label: Verdict only
        test: {name: Sneak, roll: 1d6, difficulty: 1, display: result}
        then: {effects: [lose: {blood: 1d6}], goto: here}
      - {label: Bleed, effects: [lose: {blood: 1d8}], goto: here}
  top:
    title: The summit
    enter: [lose: {blood: 7}]
    text: Wind.
    actions: [{label: Descend, goto: start}]
"""

SHOP = """
values:
  nerve: {start: 5}
resources:
  breath: {name: Breath, max: 6}
inventory: {slots: 2}
items:
  coin: {name: Copper, currency: true}
  rope: {name: Rope, description: Ten fathoms of hemp.}
  oil: {name: Oil, description: It burns blue.}
  hook: {name: Hook, description: Rather blunt.}
  pearl: {name: Pearl, description: Out of an oyster.}
statuses:
  wet: {name: Wet, description: To the skin., visible: true}
abilities:
  swim: {name: Swimmer}
shops:
  stall:
    name: The stall
    currency: coin
    sells: {rope: 3, oil: {price: 2, stock: 4}, hook: 1}
    buys: {pearl: 5}
    services: [{label: Dry off, price: 1, effects: [lose: wet]}]
scenes:
  start:
    title: Market
    enter_once: [gain: {coin: 20}, gain: [pearl, wet, swim]]
    text: Gulls.
    shop: stall
    actions:
      - {label: Run about, cost: {breath: 2}, goto: here}
      - {label: Haggle, cost: {nerve: 4}, goto: here}
      - {label: Leave, goto: gone}
endings:
  gone: {title: Gone home, text: The door shuts., keeps: [pearl]}
  drowned: {title: Drowned, failure: true, when: {lacks: breath}}
"""

CREATION = """
default_name: Nobody
values:
  luck: {name: Luck, start: [1d6, 6], visible: true}
items:
  lamp: {name: Lamp}
classes:
  thief: {name: Thief, description: Quick hands.}
  monk: {name: Monk, description: Slow breath.}
traits:
  knacks:
    name: Knacks
    pick: {min: 1, max: 2}
    options: {ears: {name: Good ears}, eyes: {name: Good eyes}, nose: {name: Good nose}}
scenes:
  start:
    title: The gate
    enter_once: [gain: lamp]
    text: Who goes there?
    creation: yard
  yard:
    text: "Welcome, {character} the {class}."
    actions: [{label: Rest, goto: here}]
"""


def brawl(enemies=2, show="exact", report="full"):
    """Strike always takes 3 from a rat's 17, Flail always misses, and each rat takes 1 Blood."""
    return f"""
forecast: false
resources:
  blood: {{name: Blood, max: 90}}
enemies:
  rat: {{name: Rat, health: 17}}
scenes:
  start:
    title: The cellar
    text: Eyes shine under the stairs.
    combat:
      enemies: [{", ".join(["rat"] * enemies)}]
      health: blood
      enemies_show: {show}
      report: {report}
      actions:
        - label: Strike
          test: {{roll: 1d6, difficulty: 1}}
          success: {{effects: [lose: {{foe.health: 3}}]}}
        - label: Flail
          test: {{roll: 1d6, difficulty: 7}}
          success: {{effects: [lose: {{foe.health: 3}}]}}
        - {{label: Slay, effects: [lose: {{foe.health: 99}}]}}
        - {{label: Run, goto: out}}
      enemy_turn: {{text: "{{foe}} nips.", effects: [lose: blood]}}
      victory: out
      defeat: out
endings:
  out: {{title: Daylight}}
"""


HEARING = """
forecast: false
values:
  will: {name: Will, start: 2, visible: true}
resources:
  poise: {name: Poise, max: 10}
enemies:
  widow: {name: Widow, health: 4, stats: {sly: 0, notice: 3}}
  clerk: {name: Clerk, health: 12, stats: {sly: 1, notice: 2}}
scenes:
  start:
    title: The hearing
    text: All rise.
    combat:
      enemies: [widow, clerk]
      health: poise
      show_stats: {notice: Notice}
      actions:
        - label: Argue
          test: {name: Will, roll: [4dF, will], difficulty: -9}
          success: {effects: [lose: {foe.health: 2}]}
        - label: Mumble
          test: {roll: 4dF, difficulty: 9}
          success: {effects: [lose: {foe.health: 2}]}
        - {label: Show the ledger, when: {has: foe.sly}, effects: [lose: {foe.health: 3}]}
        - {label: Concede, goto: out}
      enemy_turn:
        text: "{foe} asks."
        test: {name: Stay calm, roll: [4dF, will], difficulty: [4dF, 20], succeeds: above}
        failure: {effects: [lose: poise]}
      victory: out
      defeat: out
endings:
  out: {title: Daylight}
"""
