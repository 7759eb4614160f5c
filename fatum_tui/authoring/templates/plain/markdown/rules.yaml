# All that a run remembers is a number with a name. Declare yours here.
values:
  knack: {name: Knack, start: 2, visible: true}
resources:
  warmth: {name: Warmth, max: 3}
items:
  clapper: {name: Bell clapper, description: A foot of cold iron.}
