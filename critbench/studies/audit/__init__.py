"""Testing the graders with planted changes, whose right effect is known without any human label."""
