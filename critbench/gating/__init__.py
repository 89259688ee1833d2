"""The gate: from deliverables to pieces to verdicts."""
