# With no evidence, the minister is named, and Miss Linklater lets the silence go on.
seed: 1
steps:
  - create: {name: Ansell, choose: [fowler, deep_chest]}
  - do: Ask what is under the medal case
  - do: "\"What do the islanders say?\""
  - do: "\"Where did the Lane move to?\""
  - do: Ask what he wants you to do
  - do: Go north
  - do: Ask her to say when
  - do: Ask the children what the answer is
  - do: Follow your box
  - do: "\"Did you see anything on the night of the wreck?\""
  - do: "\"What sort of man is Mr Isbister?\""
  - do: Say that you had better get the medal over
  - do: Ask him a question that any keeper could answer
  - do: Go back to your tea
  - do: Slip out and climb to the High Light
  - do: Go back over the wall, and follow the dish instead
  - do: Ask whose dinner it is
  - do: Say that you have only come to give him a medal
  - do: Bring out the medal
  - do: Ask if he has anything to report
  - do: Go and look at the shutter
  - do: Ask him how he lifted it
  - do: Say good night
  - do: Keep that to yourself, and say that you will need until Sunday
  - do: Ask her to send a wire to Mr Lisle
  - do: Go up to bed
  - do: Look in at the shop and the smithy
  - do: Sit on the pier until the light goes
  - do: Stay until sunset
  - do: Ask why he should care what is written down
  - do: Wait for him to come to the point
  - do: Leave them where they are
  - do: Ask about herself
  - do: Ask what became of Mr Pym
  - do: Take your candle and go up
  - do: Think what you should have said (1 more Tact)
    expect: {at: wednesday}
  - do: Go out
  - do: Look in at the shop and the smithy
  - do: Sit on the pier until the light goes
  - do: Stay until sunset
  - do: Go along, and see what comes out
  - do: Go in, and see to his head
  - do: Go home
  - do: Take your candle and go up
  - do: Sleep like a stone (2 more Breath, for good)
    expect: {at: thursday}
  - do: Go out
  - do: Look in at the shop and the smithy
  - do: Sit on the pier until the light goes
  - do: Stay until sunset
  - do: Dress, and follow it
  - do: Stay in the shadow of the hut, and be in bed before she is back
  - do: Think of the moment when you nearly turned back (1 more Courage)
    expect: {at: friday}
  - do: Go out
  - do: Look in at the shop and the smithy
  - do: Sit on the pier until the light goes
  - do: Stay until sunset
  - do: Step down to the slip
  - do: Ask what is going to happen tomorrow
  - do: Say that you will stay
  - do: Take your candle and go up
  - do: Lie awake and make up your mind (1 more Resolve, for good)
    expect: {at: saturday}
  - do: Go out
  - do: Look in at the shop and the smithy
  - do: Sit on the pier until the light goes
  - do: Stay until sunset
  - do: Go and meet Sunniva
  - do: Go and see what Jessie Rendall is looking at
  - do: Take her hand, and go up to the smithy
  - do: Hope so, and ask what that noise is
  - do: Get your breath, and say that she must be warned off
  - do: Ask why the boats cannot go now, and meet her
  - do: Ask why they do not all go and pull the tower down
  - do: Ask what else there is
  - do: Ask whether nobody here knows which Aunt it is
  - do: Ask Baabie what she would do
  - do: Look at the clock
  - do: Climb to the High Light, and leave the Ayre to the others
  - do: Climb the lightning conductor to the first window
  - do: Say that this light must go out
  - do: Do it yourself, so that it will have been the Board
    expect: {at: night_out, numbers: {light_out: 1}}
  - do: Ask Peter whether the anchor is down
  - do: Go down to the shore
  - do: Walk down to the Nousts with the rest, and wait
  - do: Help to haul up the boats
  - do: Say good night, and go up
  - do: Walk Mr Lisle up to see the High Light
  - do: Take him down to the school
  - do: Name somebody else
  - do: The minister
    expect: {at: wrong, numbers: {evidence: 0}}
  - do: Let the silence go on
    expect: {at: wrong_name}
