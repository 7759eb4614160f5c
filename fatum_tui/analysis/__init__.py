"""Reasoning about an adventure without a reader: walkthroughs, proof, odds, simulation and the map."""
