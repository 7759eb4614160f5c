"""The ways in which a fight can come out. They are also keys in the JSON of `odds` and `simulate`."""

WIN = "win"
LOSE = "lose"
LEAVE = "leave"
