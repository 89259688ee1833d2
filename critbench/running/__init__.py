"""Agents under test, the conversation loop and the run folder."""
