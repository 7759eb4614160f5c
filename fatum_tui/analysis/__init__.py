"""Reasoning about an adventure without a player: walkthroughs, proof, odds, simulation and the map."""
