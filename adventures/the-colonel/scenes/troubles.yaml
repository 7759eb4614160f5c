# Compels. Giving in to a trouble earns a fate point and resisting it costs one, so a
# reader who has none must give in. Each character meets one on Friday and one on Saturday.

scenes:
  reporter:
    title: One more detail
    text: |
      A young man from the *Lauben Messenger* is already at the garden door, licking his
      pencil. All you need say is that the Colonel was a quiet gentleman who kept to his
      room. You say it. He writes it down, and looks so disappointed.

      And it comes to you, whole and shining, that the Colonel had a wooden leg. With a
      little drawer in it.
    actions:
      - label: "Give in: tell him about the leg (gain a fate point, but also 1 Suspicion)"
        text: It makes the front page. So does the question of why he did not float.
        effects: [gain: [fate, suspicion], remember: told_of_leg]
        goto: breakfast
      - label: Resist
        cost: fate
        text: You lie awake until three, furnishing the drawer.
        goto: breakfast

  shallows:
    title: Something shiny
    text: |
      You are last up the path, which is how you come to see the Colonel's cigar case. It
      has washed in among the reeds, where the police will find it in the morning and draw
      the proper conclusions. It is solid silver. It has his initials on it, and a spring
      that shuts with a noise like a kiss.

      It looks cold.
    actions:
      - label: "Give in: let it come with you (gain a fate point, but also 1 Suspicion)"
        text: It makes only a very small bulge.
        effects: [gain: [fate, suspicion, cigar_case]]
        goto: breakfast
      - label: Resist
        cost: fate
        text: You walk up to bed with your hands in your armpits.
        goto: breakfast

  pauli:
    title: Pauli
    text: |
      Pauli, the page, is sitting on the back stairs in his nightshirt. He is nine, and we
      had forgotten that nobody ever told him. He has blacked the Colonel's boots every
      morning for a year. He had a knife from him at Christmas.

      "Was it because I missed the heels?" he says.

      Pauli has never kept a secret as far as the end of a corridor. His chin is going.
    actions:
      - label: "Give in: tell him that nobody drowned (gain a fate point, but also 1 Suspicion)"
        text: He goes up to bed radiant. He is still radiant in the morning, in a black armband, in front of everyone.
        effects: [gain: [fate, suspicion], remember: told_pauli]
        goto: breakfast
      - label: Resist
        cost: fate
        text: You tell him that the Colonel often spoke of those heels, and go and stand in a cupboard for a while.
        goto: breakfast

  waylaid:
    title: It would only take a minute
    text:
      - if: {has: embroiderer}
        then: |
          On your way back the pastor stops you. He has the funeral address to write, and so
          little to go on. Did the Colonel ever speak of his early life? His mother, perhaps?

          She was a lion tamer. You can see her now, in Trieste, in the rain. You really have
          no time for this, and the pastor has got out a fresh notebook.
      - if: {has: magpie}
        then: |
          On your way back you pass the cloakroom, where the gentlemen of the jury have left
          their overcoats while they lunch. There are twelve coats, and nobody minding them.

          You would put everything back, of course. But it would take a while to remember
          what came out of which.
      - if: {has: soft_heart}
        then: |
          On your way back you find the postmistress on a bench. She has been engaged to the
          Colonel for seven years, to keep off the chemist, and now it turns out that he was
          married all along.

          "I know it's silly," she says, and moves her bag so that you can sit down.
    actions:
      - label: "Give in (gain a fate point, but lose an hour)"
        text: When you next look up, the church clock is striking.
        effects: [gain: fate, lose: hours]
        goto: terrace
      - label: Resist
        cost: fate
        text: You walk on. It is like leaving a sneeze unfinished.
        goto: terrace
