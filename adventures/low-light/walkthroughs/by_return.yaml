# The medal is left on the counter on Monday.
seed: 1
steps:
  - create: {name: Ansell, choose: [clerk, good_ear]}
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
  - do: Decide that you have seen a keeper, and that the mail boat is still in the bay
  - do: Leave the medal on the counter, and go
    expect: {at: by_return, numbers: {medal: 0}}
