# In the manner of Choice of Games; model-written.
format: 1
id: drama-academy
title: Last Year at Wrenhallow
description: One scholarship, three terms and a secret in the examination office.
start: gates
ask_name: true

values:
  intellect: {name: Intellect, start: 30, min: 0, max: 100, visible: true}
  charm: {name: Charm, start: 30, min: 0, max: 100, visible: true}
  vigour: {name: Vigour, start: 30, min: 0, max: 100, visible: true}
  artistry: {name: Artistry, start: 30, min: 0, max: 100, visible: true}
  cunning: {name: Cunning, start: 30, min: 0, max: 100, visible: true}
  # Opposed pairs
  rebel: {name: Rebellious, start: 50, min: 0, max: 100, visible: true}
  dutiful: {name: Dutiful, formula: [100, {minus: rebel}], visible: true}
  candid: {name: Candid, start: 50, min: 0, max: 100, visible: true}
  guarded: {name: Guarded, formula: [100, {minus: candid}], visible: true}
  driven: {name: Driven, start: 50, min: 0, max: 100, visible: true}
  generous: {name: Generous, formula: [100, {minus: driven}], visible: true}
  # Standing
  grades: {name: Grades, start: 50, min: 0, max: 100, visible: true}
  popularity: {name: Popularity, start: 30, min: 0, max: 100, visible: true}
  stress: {name: Stress, start: 20, min: 0, max: 100, visible: true}
  demerits: {name: Demerits, min: 0, visible: true}
  # Relationships
  imre: {name: Imre, start: 50, min: 0, max: 100, visible: true}
  odile: {name: Odile, start: 30, min: 0, max: 100, visible: true}
  tam: {name: Tam, start: 40, min: 0, max: 100, visible: true}
  voss: {name: Dr Voss, start: 45, min: 0, max: 100, visible: true}
  head: {name: The Headmistress, start: 45, min: 0, max: 100, visible: true}
  family: {name: Family, start: 60, min: 0, max: 100, visible: true}
  evidence: {min: 0}
  votes: {}
  weeks: {name: Free weekends, min: 0, scope: run, visible: true}

items:
  pound: {name: Pound, plural: Pounds, currency: true}
  master_key: {name: Porter's key, max: 1}

events: [rowing, theatre, debate, prefect, cheated, covered_imre, imre_expelled, club_won, love_imre, love_odile, love_tam, knows_odile, society, exposed, silenced, collapsed, walkout, warned]

formulas:
  exam_mark: [{divide: [{times: [grades, 2]}, intellect], by: 3}, {if: {has: cheated}, then: 15}, {if: {at_least: {stress: 65}}, then: -10}]
  prize_score: [grades, {divide: [head, voss], by: 4}, {if: {has: club_won}, then: 10}, {if: {has: prefect}, then: 8}, {minus: {times: [demerits, 4]}}]

# Fairmath: a rise is a share of the distance to 100, and a fall a share of what is there.
effects:
  intellect_up: [gain: {intellect: {divide: [100, {minus: intellect}], by: 5}}]
  charm_up: [gain: {charm: {divide: [100, {minus: charm}], by: 5}}]
  vigour_up: [gain: {vigour: {divide: [100, {minus: vigour}], by: 5}}]
  artistry_up: [gain: {artistry: {divide: [100, {minus: artistry}], by: 5}}]
  cunning_up: [gain: {cunning: {divide: [100, {minus: cunning}], by: 5}}]
  rebel_up: [gain: {rebel: {divide: dutiful, by: 5}}]
  rebel_down: [lose: {rebel: {divide: rebel, by: 5}}]
  candid_up: [gain: {candid: {divide: guarded, by: 5}}]
  candid_down: [lose: {candid: {divide: candid, by: 5}}]
  driven_up: [gain: {driven: {divide: generous, by: 5}}]
  driven_down: [lose: {driven: {divide: driven, by: 5}}]
  grades_up: [gain: {grades: {divide: [100, {minus: grades}], by: 5}}]
  grades_down: [lose: {grades: {divide: grades, by: 10}}]
  popular_up: [gain: {popularity: {divide: [100, {minus: popularity}], by: 5}}]
  popular_down: [lose: {popularity: {divide: popularity, by: 5}}]

interrupts:
  burnout:
    when: {at_least: {stress: 85}, lacks: collapsed}
    effects: [remember: collapsed]
    text: The corridor goes white.
    call: infirmary

pages:
  diary:
    title: Diary
    text:
      - {if: {has: prefect}, then: You are Head of School.}
      - {if: {has: knows_odile}, then: Odile's father buys her marks without her knowing.}
      - {if: {at_least: {evidence: 3}}, then: You could prove it.}

scenes:
  # ---- Michaelmas
  gates:
    title: The gates
    text: At eighteen you have one year to win the Founder's Scholarship.
    creation: background
  background:
    title: Where you come from
    text: Your trunk says a good deal about you.
    actions:
      - {label: A farm, effects: [gain: {vigour: 20, family: 15, pound: 10}], goto: talent}
      - {label: A flat over a bookshop, effects: [gain: {intellect: 20, pound: 20}], goto: talent}
      - {label: A touring company, effects: [gain: {artistry: 20, popularity: 10, pound: 15}], goto: talent}
      - {label: A family that used to be rich, effects: [gain: {charm: 20, pound: 40}, lose: {family: 15}], goto: talent}
  talent:
    title: How you got in
    text: There were two hundred candidates for your place.
    actions:
      - {label: I came top, effects: [do: intellect_up, do: grades_up], goto: dormitory}
      - {label: I made the panel laugh, effects: [do: charm_up, do: candid_up], goto: dormitory}
      - {label: I found out the questions, effects: [gain: {cunning: 20}, do: candid_down], goto: dormitory}
      - {label: I sent a portfolio, effects: [do: artistry_up, do: rebel_up], goto: dormitory}
  dormitory:
    title: The study
    text: Your study-mate Imre has taken the only good desk.
    actions:
      - {label: Let him keep it, effects: [gain: {imre: 10}, do: driven_down], goto: assembly}
      - {label: Claim it, effects: [lose: {imre: 10}, do: driven_up, do: grades_up], goto: assembly}
      - {label: Toss a trick coin for it, effects: [do: cunning_up, do: candid_down], goto: assembly}
  assembly:
    title: Assembly
    text: The Headmistress announces a curfew, and a gardener's child called Tam boos.
    actions:
      - {label: Join in, effects: [do: rebel_up, do: popular_up, gain: {tam: 15, demerits: 1}, lose: {head: 10}], goto: seminar}
      - {label: Hush them, effects: [do: rebel_down, gain: {head: 10}, lose: {tam: 10}], goto: seminar}
      - {label: Note who boos, effects: [do: cunning_up, do: candid_down], goto: seminar}
  seminar:
    title: The seminar
    text: Odile Marchant, who always comes first, makes a mistake.
    actions:
      - label: Correct her aloud
        effects: [do: driven_up]
        branch:
          - {when: {at_least: {intellect: 45}}, effects: [gain: {voss: 15, odile: 5}, do: grades_up], goto: club_fair}
          - {text: You are wrong too., effects: [lose: {voss: 5, odile: 5}, gain: {stress: 10}], goto: club_fair}
      - {label: Pass her a note, effects: [gain: {odile: 15}, do: driven_down], goto: club_fair}
      - {label: Draw her face, effects: [do: artistry_up, do: popular_up, lose: {odile: 10}], goto: club_fair}
  club_fair:
    title: The clubs
    text: Everyone must join something.
    actions:
      - {label: The boat club, effects: [remember: rowing, do: vigour_up], goto: river}
      - {label: The players, effects: [remember: theatre, do: artistry_up], goto: audition}
      - {label: The debating union, effects: [remember: debate, do: charm_up], goto: maiden_speech}
  river:
    title: The river
    text: Tam is the cox and wants you there at five.
    actions:
      - {label: Every morning, effects: [do: vigour_up, do: grades_down, gain: {tam: 15, stress: 10}], goto: autumn_begins}
      - {label: When it is not raining, effects: [lose: {tam: 5, stress: 5}], goto: autumn_begins}
  audition:
    title: The audition
    text: Imre has written the play and cannot look.
    actions:
      - {label: Read for the lead, branch: [{when: {at_least: {artistry: 50}}, effects: [do: popular_up, gain: {imre: 15, stress: 10}], goto: autumn_begins}, {effects: [gain: {stress: 10}], goto: autumn_begins}]}
      - {label: Paint the scenery, effects: [do: artistry_up, gain: {imre: 5}], goto: autumn_begins}
  maiden_speech:
    title: Your maiden speech
    text: You are drawn against Odile on whether fees are theft.
    actions:
      - {label: Say what you think, effects: [do: candid_up, do: rebel_up, gain: {odile: 10}], goto: autumn_begins}
      - {label: Say what will win, effects: [do: charm_up, do: candid_down, gain: {head: 5}], goto: autumn_begins}
  autumn_begins:
    title: October
    text: The term opens out a little.
    enter: [set: {weeks: 2}]
    actions: [{label: Plan your weekends, call: free_time, then: midnight}]

  # ---- Free time, used in each term
  free_time:
    title: A free weekend
    text: You have {weeks} to spend.
    actions:
      - {label: Study, cost: weeks, goto: library}
      - {label: Train, cost: weeks, goto: field}
      - {label: Work in the town, cost: weeks, goto: tearoom}
      - {label: See a friend, cost: weeks, goto: friends}
      - {label: Go home, cost: {weeks: 1, pound: 10}, goto: home}
      - {label: Back to school life, when: {lacks: weeks}, return: true}
  library:
    title: The library
    text: The radiators tick.
    actions:
      - {label: Cram the syllabus, effects: [do: grades_up, gain: {stress: 12}], goto: free_time}
      - {label: Read for pleasure, effects: [do: intellect_up, gain: {voss: 5}], goto: free_time}
  field:
    title: Practice
    text: Nobody is watching.
    actions:
      - {label: Run, effects: [do: vigour_up, lose: {stress: 8}], goto: free_time}
      - {label: Sketch, effects: [do: artistry_up, lose: {stress: 8}], goto: free_time}
      - {label: Rehearse a speech, effects: [do: charm_up], goto: free_time}
  tearoom:
    title: The tearoom
    text: The governors take the corner table.
    actions:
      - {label: Work for tips, effects: [gain: {pound: 20, stress: 5}], goto: free_time}
      - {label: Wipe the next table slowly, once: true, effects: [gain: {pound: 10, evidence: 1}, do: cunning_up], goto: free_time}
  friends:
    title: Company
    text: There is time for only one of them.
    enter: [lose: {stress: 8}]
    actions:
      - {label: Imre, when: {lacks: imre_expelled}, effects: [gain: {imre: 12}], goto: free_time}
      - {label: Odile, effects: [gain: {odile: 12}], goto: free_time}
      - {label: Tam, effects: [gain: {tam: 12}], goto: free_time}
  home:
    title: Home
    text: Your room is being used for apples.
    actions:
      - {label: Tell them how it really is, effects: [do: candid_up, gain: {family: 15}, lose: {stress: 20}], goto: free_time}
      - {label: Say that all is well, effects: [do: candid_down, gain: {family: 5}, lose: {stress: 10}], goto: free_time}
  infirmary:
    title: The infirmary
    text: Matron says that you have slept for two days.
    actions:
      - {label: Stay the week, effects: [set: {stress: 30}, do: grades_down, do: driven_down], return: true}
      - {label: Discharge yourself, effects: [set: {stress: 60}, lose: {vigour: 10}, do: driven_up], return: true}

  midnight:
    title: A card under the door
    text: The Candle Society invites you to the clock tower.
    actions:
      - {label: Go, effects: [do: rebel_up], goto: tower}
      - {label: Hand it in, effects: [do: rebel_down, do: popular_down, gain: {head: 15}], goto: imre_failing}
      - {label: Sleep, effects: [lose: {stress: 5}], goto: imre_failing}
  tower:
    title: The initiation
    text: They want the porter's key.
    actions:
      - {label: Climb in at his window, branch: [{when: {at_least: {vigour: 50}}, goto: initiated}, caught]}
      - {label: Talk it out of him, branch: [{when: {at_least: {charm: 50}}, goto: initiated}, caught]}
      - {label: Swap it for another, branch: [{when: {at_least: {cunning: 45}}, goto: initiated}, caught]}
  initiated:
    title: Wax on your thumb
    text: You are one of twelve.
    enter: [remember: society, gain: master_key, do: popular_up]
    actions: [{label: Creep to bed, goto: imre_failing}]
  caught:
    title: Caught
    text: The porter wants names.
    actions:
      - {label: Give none, effects: [gain: {demerits: 2, tam: 10}, do: popular_up], goto: imre_failing}
      - {label: Give all, effects: [gain: {head: 10}, do: popular_down, do: candid_up], goto: imre_failing}
  imre_failing:
    title: Imre's essay
    text: It is due at nine and he has written the title.
    actions:
      - {label: Sit up and teach him, effects: [gain: {imre: 15, stress: 15}, do: driven_down, do: intellect_up], goto: mocks}
      - {label: Write it for him, effects: [gain: {imre: 20, stress: 10}, remember: covered_imre, do: rebel_up], goto: mocks}
      - {label: Sell him an old one, effects: [gain: {pound: 20}, lose: {imre: 5}, remember: covered_imre, do: driven_up], goto: mocks}
      - {label: See to your own, effects: [do: grades_up, lose: {imre: 10}], goto: mocks}
  mocks:
    title: The mock examinations
    text: The hall smells of floor polish.
    enter: [gain: {stress: 10}]
    actions:
      - {label: Trust your revision, branch: [{when: {at_least: {grades: 62}}, goto: mock_second}, mock_poor]}
      - {label: Argue with the question, branch: [{when: {at_least: {intellect: 55}}, effects: [gain: {voss: 10}], goto: mock_second}, mock_poor]}
  mock_second:
    title: Second
    text: Odile is first, though you saw her leave a page blank.
    enter: [do: grades_up, gain: evidence]
    actions: [{label: Think about that, goto: ball}]
  mock_poor:
    title: Nineteenth
    text: Dr Voss writes only a question mark.
    enter: [gain: {stress: 10}, lose: {voss: 5}]
    actions:
      - {label: Ask him for help, effects: [gain: {voss: 15}, do: grades_up, do: candid_up], goto: ball}
      - {label: Hire a tutor, cost: {pound: 30}, effects: [do: grades_up, do: intellect_up], goto: ball}
      - {label: Shrug, effects: [do: rebel_up, lose: {stress: 10}], goto: ball}
  ball:
    title: The winter ball
    text: The band is tuning.
    actions:
      - {label: Hire proper clothes, once: true, cost: {pound: 20}, effects: [do: popular_up], goto: here}
      - {label: Ask Imre, when: {at_least: {imre: 60}}, goto: ball_imre}
      - {label: Ask Odile, when: {at_least: {odile: 50}}, goto: ball_odile}
      - {label: Ask Tam, when: {at_least: {tam: 55}}, goto: ball_tam}
      - {label: Work the room, goto: ball_alone}
  ball_imre:
    title: On the stairs
    text: Imre admits who the play is about.
    actions:
      - {label: Take his hand, effects: [remember: love_imre, gain: {imre: 15}], goto: holidays}
      - {label: Be his friend, effects: [gain: {imre: 5}, do: candid_up], goto: holidays}
  ball_odile:
    title: On the terrace
    text: Odile says that she has never once felt clever.
    actions:
      - {label: Kiss her, effects: [remember: love_odile, gain: {odile: 15}], goto: holidays}
      - {label: Ask about the blank page, effects: [gain: evidence, lose: {odile: 5}], goto: holidays}
      - {label: Just listen, effects: [gain: {odile: 10}, do: driven_down], goto: holidays}
  ball_tam:
    title: In the glasshouse
    text: Tam has stolen a whole trifle.
    actions:
      - {label: Share the spoon, effects: [remember: love_tam, gain: {tam: 15}], goto: holidays}
      - {label: Plot against the curfew, effects: [gain: {tam: 10}, do: rebel_up], goto: holidays}
  ball_alone:
    title: By the punch
    text: The Bursar has had three glasses.
    actions:
      - {label: Pour him a fourth, branch: [{when: {at_least: {cunning: 50}}, effects: [gain: evidence], goto: holidays}, {effects: [gain: demerits], goto: holidays}]}
      - {label: Rescue the Headmistress from him, effects: [gain: {head: 15}, do: charm_up], goto: holidays}
  holidays:
    title: The holidays
    text: At home there is a red bill behind the clock.
    enter: [lose: {stress: 15}]
    actions:
      - {label: Pay it, cost: {pound: 30}, effects: [gain: {family: 25}, do: driven_down], goto: nomination}
      - {label: Work it off with them, effects: [gain: {family: 15}, do: vigour_up, do: grades_down], goto: nomination}
      - {label: Shut your door and study, effects: [lose: {family: 15}, do: grades_up, do: driven_up], goto: nomination}

  # ---- Lent
  nomination:
    title: Nominations
    text: The post of Head of School has fallen vacant.
    actions:
      - {label: Stand, when: {below: {demerits: 3}}, effects: [set: {votes: popularity}, gain: {stress: 10}, do: driven_up], goto: campaign}
      - {label: Back Odile, effects: [gain: {odile: 15}, lose: {tam: 10}], goto: lent_weeks}
      - {label: Back Tam, effects: [gain: {tam: 15}, lose: {odile: 10}, do: rebel_up], goto: lent_weeks}
  campaign:
    title: The campaign
    text: You have five days.
    actions:
      - {label: Make posters, effects: [gain: {votes: {divide: artistry, by: 3}}], goto: hustings}
      - {label: Knock on every door, effects: [gain: {votes: {divide: charm, by: 3}, stress: 5}], goto: hustings}
      - {label: Call on the Candles, when: {has: society}, effects: [gain: {votes: 20}], goto: hustings}
      - {label: Start a rumour, effects: [gain: {votes: {divide: cunning, by: 2}}, lose: {odile: 20}, do: candid_down], goto: hustings}
  hustings:
    title: The hustings
    text: Somebody asks about the curfew.
    actions:
      - {label: Swear to end it, effects: [gain: {votes: {if: {at_least: {rebel: 60}}, then: 20, else: 5}}, lose: {head: 10}], goto: count}
      - {label: Defend it, effects: [gain: {votes: {if: {at_least: {dutiful: 60}}, then: 15}, head: 10}], goto: count}
      - {label: Promise a committee, effects: [gain: {votes: {if: {at_least: {guarded: 60}}, then: 15, else: 5}}], goto: count}
  count:
    title: The count
    text: The ballots are tipped out of a soup tureen.
    actions:
      - {label: Hear the result, branch: [{when: {at_least: {votes: 75}}, goto: elected}, defeated]}
  elected:
    title: Elected
    text: The badge comes with a key.
    enter: [remember: prefect, gain: master_key, do: popular_up]
    actions: [{label: Pin it on, goto: lent_weeks}]
  defeated:
    title: Defeated
    text: Odile wins by eleven.
    actions:
      - {label: Congratulate her, effects: [gain: {odile: 10}, do: driven_down], goto: lent_weeks}
      - {label: Demand a recount, effects: [do: popular_down, gain: {stress: 10}, do: driven_up], goto: lent_weeks}
  lent_weeks:
    title: February
    text: It rains for a month.
    enter: [set: {weeks: 2, votes: 0}]
    actions: [{label: Plan your weekends, call: free_time, then: voss_hint}]
  voss_hint:
    title: Dr Voss
    text: He remarks that the marks he gives are not always the marks that are posted.
    actions:
      - {label: Press him, branch: [{when: {at_least: {voss: 60}}, text: He lends you his mark book., effects: [gain: {evidence: 2}], goto: office_door}, {effects: [lose: {voss: 5}], goto: office_door}]}
      - {label: Look into it alone, effects: [do: candid_down], goto: office_door}
      - {label: Keep out of it, effects: [do: rebel_down, lose: {voss: 10, stress: 5}], goto: accusation}
  office_door:
    title: The examination office
    text: It is empty between one and two in the morning.
    actions:
      - {label: Use the key, when: {has: master_key}, goto: office}
      - {label: Ask Tam about the coal chute, when: {at_least: {tam: 60}}, goto: office}
      - {label: Slip the latch, branch: [{when: {at_least: {cunning: 55}}, goto: office}, {text: A torch finds you., effects: [gain: {demerits: 2, stress: 10}], goto: accusation}]}
      - {label: Go back to bed, goto: accusation}
  office:
    title: Two drawers
    text: One holds the Bursar's receipts and the other the summer papers.
    actions:
      - {label: Copy the receipts, effects: [gain: {evidence: 2}, remember: knows_odile], goto: tell_odile}
      - {label: Copy the papers, effects: [remember: cheated, do: driven_up, gain: {stress: 10}], goto: accusation}
      - {label: Stay for both, when: {at_least: {cunning: 60}}, effects: [gain: {evidence: 2, stress: 20}, remember: [knows_odile, cheated]], goto: tell_odile}
  tell_odile:
    title: Breakfast
    text: Odile has saved you a seat, and her father is on every receipt.
    actions:
      - {label: Tell her gently, effects: [do: candid_up], branch: [{when: {at_least: {odile: 55}}, effects: [gain: {odile: 15, evidence: 1}], goto: accusation}, {effects: [lose: {odile: 15}, remember: warned], goto: accusation}]}
      - {label: Name your price, effects: [gain: {pound: 60}, set: {odile: 5}, forget: love_odile, do: driven_up], goto: accusation}
      - {label: Pass the toast, effects: [do: candid_down, gain: {stress: 10}], goto: accusation}
  accusation:
    title: A scapegoat
    text: Imre is charged with {covered_imre? handing in your work|tampering with the marks}.
    actions:
      - {label: Speak at his hearing, goto: hearing}
      - {label: Stay away, effects: [do: driven_up], goto: imre_goes}
  hearing:
    title: The hearing
    text: Three governors sit with their backs to the window.
    actions:
      - {label: Take the blame, effects: [gain: {demerits: 3, imre: 20}, do: candid_up, forget: prefect], goto: imre_stays}
      - {label: Quote the statutes, branch: [{when: {at_least: {intellect: 60}}, goto: imre_stays}, imre_goes]}
      - {label: Plead for him, branch: [{when: {any: [{at_least: {charm: 60}}, {at_least: {head: 70}}]}, goto: imre_stays}, imre_goes]}
      - {label: Invent an alibi, branch: [{when: {at_least: {guarded: 60, cunning: 45}}, goto: imre_stays}, {effects: [gain: {demerits: 2}], goto: imre_goes}]}
  imre_stays:
    title: Reprieved
    text: He gives you the good desk.
    enter: [gain: {imre: 15}, do: popular_up]
    actions: [{label: Accept it, goto: big_day}]
  imre_goes:
    title: The station taxi
    text: He leaves his play in the wastepaper basket.
    enter: [remember: imre_expelled, lose: {imre: 20}, gain: {stress: 15}]
    actions:
      - {label: Post it to a theatre, effects: [gain: {imre: 20}, do: driven_down], goto: protest}
      - {label: Get back to work, effects: [do: grades_up, forget: love_imre], goto: protest}
  protest:
    title: The walkout
    text: Tam is leading the sixth form on to the lawn.
    actions:
      - {label: March in front, effects: [remember: walkout, gain: {tam: 15, demerits: 1}, lose: {head: 15}, do: rebel_up, do: popular_up], goto: big_day}
      - {label: Order them in, when: {has: prefect}, effects: [gain: {head: 20}, lose: {tam: 25}, do: popular_down, do: rebel_down], goto: big_day}
      - {label: Watch from the window, effects: [lose: {tam: 10}], goto: big_day}
  big_day:
    title: Founder's Day
    text: Your club is on show before the parents.
    actions:
      - {label: To the river, when: {has: rowing}, goto: regatta}
      - {label: To the stage, when: {has: theatre}, goto: first_night}
      - {label: To the chamber, when: {has: debate}, goto: final_debate}
  regatta:
    title: The regatta
    text: You are half a length down at the willows.
    actions:
      - {label: Raise the stroke, branch: [{when: {at_least: {vigour: 65}}, goto: triumph}, flop]}
      - {label: Trust Tam's line, branch: [{when: {at_least: {tam: 70, vigour: 50}}, goto: triumph}, flop]}
  first_night:
    title: First night
    text: The leading man dries in the second act.
    actions:
      - {label: Improvise, branch: [{when: {at_least: {artistry: 65}}, goto: triumph}, flop]}
      - {label: Look to Imre in the wings, when: {lacks: imre_expelled}, branch: [{when: {at_least: {imre: 70}}, goto: triumph}, flop]}
  final_debate:
    title: The final
    text: The visiting side is better prepared.
    actions:
      - {label: Win the room, branch: [{when: {at_least: {charm: 65}}, goto: triumph}, flop]}
      - {label: Give Odile your minutes, branch: [{when: {at_least: {odile: 60}}, goto: triumph}, flop]}
  triumph:
    title: A cup
    text: A visitor gives you her card.
    enter: [remember: club_won, do: popular_up, gain: {head: 10, family: 10}]
    actions: [{label: Pocket it, goto: summer_weeks}]
  flop:
    title: Polite applause
    text: Your mother says that nobody noticed.
    enter: [gain: {stress: 10}]
    actions: [{label: Agree, goto: summer_weeks}]

  # ---- Trinity
  summer_weeks:
    title: May
    text: The examination timetable goes up.
    enter: [set: {weeks: 2}, gain: {stress: 10}]
    actions: [{label: Plan your weekends, call: free_time, then: {branch: [{when: {any: [has: warned, {at_least: {evidence: 3}}]}, goto: sherry}, eve]}}]
  sherry:
    title: Sherry with the Bursar
    text: He has heard that you are inquisitive, and mentions a private bursary.
    actions:
      - {label: Accept, effects: [remember: silenced, set: {evidence: 0}, gain: {pound: 100}, lose: {voss: 20, tam: 15}], goto: eve}
      - {label: Refuse, effects: [do: candid_up, gain: {stress: 15, demerits: 1}], goto: eve}
      - {label: Get it in writing, branch: [{when: {at_least: {cunning: 60}}, effects: [gain: {evidence: 2}], goto: eve}, {text: Your study is searched., effects: [lose: {evidence: 2}], goto: eve}]}
  eve:
    title: The night before
    text: Every window in the quad is lit.
    actions:
      - {label: Revise until dawn, effects: [do: grades_up, gain: {stress: 20}], goto: finals}
      - {label: Sleep, effects: [lose: {stress: 15}], goto: finals}
      - {label: Walk with the one you love, when: {any: [has: love_odile, has: love_tam, {has: love_imre, lacks: imre_expelled}]}, effects: [lose: {stress: 25}], goto: finals}
      - {label: Burn the stolen papers, when: {has: cheated}, effects: [forget: cheated, do: candid_up, lose: {stress: 10}], goto: finals}
  finals:
    title: Finals
    text: You may turn over.
    actions:
      - label: Write
        effects: [set: {grades: exam_mark}]
        branch:
          - {when: {has: cheated, below: {cunning: 60}}, goto: viva}
          - results
  viva:
    title: A few questions
    text: Dr Voss wonders how you answered a question that was withdrawn.
    actions:
      - {label: Confess, branch: [{when: {at_least: {voss: 60}}, effects: [lose: {grades: 20}, forget: cheated], goto: results}, expelled]}
      - {label: Brazen it out, branch: [{when: {at_least: {guarded: 65}}, effects: [lose: {voss: 20}], goto: results}, expelled]}
  results:
    title: The list
    text: Your mark is {grades}.
    actions:
      - {label: Go to Speech Day, goto: speech_day}
      - {label: Take what you know to the Headmistress, when: {at_least: {evidence: 2}}, goto: heads_study}
  heads_study:
    title: Her study
    text: She reads it all without sitting down.
    actions:
      - {label: Ask her to act, branch: [{when: {at_least: {head: 60, evidence: 3}}, effects: [remember: exposed, gain: {head: 10}], goto: bursar_falls}, {effects: [lose: {head: 10, evidence: 1}], goto: speech_day}]}
      - {label: Threaten her with the newspapers, branch: [{when: {at_least: {evidence: 4}}, effects: [remember: exposed, lose: {head: 20}], goto: bursar_falls}, {effects: [gain: {demerits: 2}], goto: speech_day}]}
  speech_day:
    title: Speech Day
    text: You are asked to give the vote of thanks.
    actions:
      - {label: Give it, effects: [gain: {head: 5}], goto: prize}
      - label: Tell them everything
        when: {has: evidence}
        branch:
          - {when: {at_least: {evidence: 4}}, effects: [remember: exposed], goto: bursar_falls}
          - {when: {at_least: {evidence: 2}, any: [has: walkout, {at_least: {popularity: 65}}]}, effects: [remember: exposed], goto: bursar_falls}
          - {text: The band is told to play., effects: [gain: {demerits: 3}], goto: prize}
  bursar_falls:
    title: A resignation
    text: The Bursar retires on grounds of arithmetic.
    enter: [gain: {voss: 20, tam: 15}, {if: {below: {odile: 60}}, then: [lose: {odile: 20}, forget: love_odile]}]
    actions: [{label: Hear the prizes, goto: prize}]
  prize:
    title: The Founder's Scholarship
    text: The envelope is opened with a silver knife.
    actions:
      - {label: Listen, branch: [{when: {at_least: {prize_score: {if: {has: exposed}, then: 92, else: 105}}}, goto: winner}, last_evening]}
  winner:
    title: Your name
    text: It pays for everything.
    actions:
      - {label: Accept, branch: [{when: {has: cheated}, goto: hollow}, {when: {has: exposed}, goto: clean_win}, scholar]}
      - {label: Ask that it go to Tam, when: {at_least: {generous: 60}}, goto: gift}
      - {label: Decline, goto: last_evening}
  last_evening:
    title: The last evening
    text: The trunks are stacked in the hall.
    actions:
      - {label: Take the Bursar's money to university, when: {has: silenced}, goto: bought}
      - {label: Follow Imre to the city, when: {has: love_imre, at_least: {imre: 65}}, goto: end_imre}
      - {label: Go abroad with Odile, when: {has: love_odile, at_least: {odile: 65}}, goto: end_odile}
      - {label: Take a boat downriver with Tam, when: {has: love_tam, at_least: {tam: 65}}, goto: end_tam}
      - {label: Ring the number on the card, when: {has: club_won}, goto: professional}
      - {label: Stay as Dr Voss's assistant, when: {at_least: {voss: 70, intellect: 55}}, goto: teacher}
      - {label: Start a students' union, when: {has: exposed, at_least: {rebel: 60}}, goto: reformer}
      - {label: Catch the train home, branch: [{when: {at_least: {family: 60}}, goto: homecoming}, adrift]}

endings:
  expelled: {title: Sent down, text: Your name is planed off the board., when: {at_least: {demerits: 7}}, failure: true}
  breakdown: {title: Withdrawn, text: The doctor says a year at least., when: {has: collapsed, at_least: {stress: 100}}, failure: true}
  scholar: {title: The Founder's Scholar, text: You do not look back.}
  clean_win: {title: Fairly won, text: It is the first true result in years.}
  hollow: {title: Gilt, text: You keep waiting for the letter.}
  gift: {title: The gardener's child, text: Tam is speechless for once.}
  bought: {title: A private arrangement, text: The cheques come quarterly.}
  end_imre: {title: Two desks, text: His second play is better.}
  end_odile: {title: Unmarked, text: Neither of you keeps score.}
  end_tam: {title: Downstream, text: Tam steers.}
  professional: {title: A calling, text: The club turns out to have been the education.}
  teacher: {title: Red ink, text: You give honest marks.}
  reformer: {title: A troublemaker, text: Nine schools join by Christmas.}
  homecoming: {title: Home, text: They move the apples.}
  adrift: {title: No fixed plans, text: You stay on the train., failure: true}
