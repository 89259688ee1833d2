"""Typed data: the one source of the JSON Schemas."""
