"""`critbench duel`: a blind pairwise trial of a skill against a baseline."""
