"""Studies: questions answered from many scores."""
