# The rules follow Fate Core, by Evil Hat Productions, cut down for one reader.
# All the words are our own. Start with rules.yaml to see how the game is built.
format: 1
id: the-colonel
title: Charge It to the Colonel
description: |
  For fourteen years the staff of the Hotel Regina have charged everything to a guest
  who does not exist. Now the auditor would like to meet him. A comedy of about
  twenty minutes, with rules after Fate Core by Evil Hat Productions.
author: The Fatum TUI project
version: "1.0"
language: en
colour: "#4fc1b0"
cover:
  picture: cover.png
  alt: >
    A portrait of the Colonel: a scarlet cap, a monocle, a magnificent moustache and a
    tunic, with nobody inside them. His only medal is a room key.
default_name: Toni
start: number_nine

sheet: [fate, composure, run, values, traits]

include:
  - rules.yaml
  - character.yaml
  - props.yaml
  - scenes/friday.yaml
  - scenes/saturday.yaml
  - scenes/troubles.yaml
  - scenes/inquest.yaml
  - endings.yaml
  - pages.yaml
