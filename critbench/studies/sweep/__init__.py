"""`critbench sweep`: system prompts compared by novelty and effectiveness."""
