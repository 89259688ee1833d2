"""Runs side by side: a leaderboard, paired differences and trends."""
