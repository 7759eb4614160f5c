# What the story keeps count of, and what can be carried into the inquest or out of it.

values:
  hours:
    name: Time
    plural: {one: Hour, other: Hours}
    description: The hours that you have in hand. Each errand takes one.
    scope: run
    min: 0
    max: 3
    visible: true
  suspicion:
    name: Suspicion
    description: Each point will make the case against you harder to break.
    scope: run
    min: 0
    max: 4
    visible: true

events:
  - told_of_leg
  - told_pauli
  - emil_went_up
  - left_to_staff
  - did_time

# What is gained without being carried. Each opens an action at the inquest.
statuses:
  plasch_owes_you:
    name: Owed a favour by the police
    description: If your Composure runs low at the inquest, look at the Commissioner and cough.
    visible: true
  mitzi_turned:
    name: In league with the widow
    description: Drop a glove at the inquest, and she will collapse.
    visible: true
  zink_haunted:
    name: Haunting Mr Zink
    description: Hum the waltz at the inquest, and see what he does.
    visible: true

items:
  last_page:
    name: Emil's spoiled page
    description: The only letter that he ever signed with his own name.
    max: 1
  certificate:
    name: Death certificate
    description: Accidental drowning, in excellent health.
    max: 1
  chit:
    name: Supper chit
    description: Signed with the Colonel's name, in Mr Zink's writing.
    max: 1
  script:
    name: Widow's script
    description: Eight typed pages, with the sobs marked.
    max: 1
  ledger:
    name: Green ledger
    description: What went out of the town's taxes, and into the Colonel.
    max: 1
  cigar_case:
    name: Colonel's cigar case
    description: Silver. Charged to the Colonel.
    max: 1
  key:
    name: Key of Number Nine
    description: Hardly used.
    max: 1
  moustache:
    name: Colonel's moustache
    description: Horsehair, from a sofa on the second floor.
    max: 1
  passbook:
    name: Colonel's passbook
    description: Nine hundred thousand crowns, less expenses.
    max: 1
