"""The questions that the proof asks: of dead ends, traps, doom, and what is never reached or offered."""
