"""Markdown as blocks, sentences and words that keep their source offsets."""
