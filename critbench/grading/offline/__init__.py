"""Grades that need no judge."""
