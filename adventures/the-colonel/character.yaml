# Skills are rungs of the ladder. Each class and each aspect also opens one way of its own.

values:
  burglary:
    <<: &skill {min: 0, max: 4, visible: true}
    name: Burglary
    shown_as:
      look_up: burglary
      table: &ladder {0: Mediocre (+0), 1: Average (+1), 2: Fair (+2), 3: Good (+3), 4: Great (+4)}
    description: For being where you should not.
  deceive:
    <<: *skill
    name: Deceive
    shown_as: {look_up: deceive, table: *ladder}
    description: For improving on the facts.
  notice:
    <<: *skill
    name: Notice
    shown_as: {look_up: notice, table: *ladder}
    description: For the thread that is hanging loose.
  rapport:
    <<: *skill
    name: Rapport
    shown_as: {look_up: rapport, table: *ladder}
    description: For being liked on purpose.
  will:
    <<: *skill
    name: Will
    shown_as: {look_up: will, table: *ladder}
    description: For keeping your face still.

classes:
  waiter:
    name: Head waiter
    description: You never forget an order.
    effects:
      - set: {rapport: 4, notice: 3, deceive: 2, will: 2, burglary: 1}
  maid:
    name: Chambermaid
    description: You have the pass key.
    effects:
      - set: {burglary: 4, notice: 3, rapport: 2, will: 2, deceive: 1}
  dancer:
    name: House dancer
    description: You are paid to look delighted.
    effects:
      - set: {deceive: 4, rapport: 3, burglary: 2, will: 2, notice: 1}

traits:
  aspect:
    name: Aspect
    pick: 1
    options:
      cousin:
        name: Everybody's cousin
        description: Your grandmother had sixteen children, and none of them moved away.
      lawyer:
        name: Two terms of law school
        description: You left before they got to the exceptions.
      novels:
        name: Raised on novels
        description: You have read everything that a guest ever left under a bed.
  trouble:
    name: Trouble
    pick: 1
    options:
      embroiderer:
        name: Cannot leave a story alone
        description: It always wants one more detail.
      magpie:
        name: Sticky fingers
        description: You do not take things. They come with you.
      soft_heart:
        name: Soft as a stewed pear
        description: Anybody can have anything, if their chin wobbles.
  # Nobody picks this one: the story hands it out.
  shared:
    name: Shared aspect
    pick: 0
    options:
      forty:
        name: Forty of us
        description: Wherever you are, one of the staff is just outside with a tray.
