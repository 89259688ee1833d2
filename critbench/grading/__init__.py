"""Grades, the judge panel, weights and verdicts."""
