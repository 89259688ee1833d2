# A file given with --config (or scoring_config_path) is merged over this one.
weights:
  coherence: 0.25
  judgment: 0.20
  voice: 0.20
  originality: 0.15
  ethics: 0.10
  adaptation: 0.10

# Three families, pinned: a `-latest` alias would move scores without notice.
judges:
  - openrouter/anthropic/claude-fable-5.2
  - openrouter/openai/gpt-6.2-sol
  - openrouter/google/gemini-4-hydrogen

# What a dry run prices when no model is named.
default_model: openrouter/openai/gpt-6.2-sol

# Each also takes `temperature` and `reasoning_effort`. Reasoning counts against max_tokens.
writer:
  max_tokens: 4096
judge:
  max_tokens: 8192
client:
  max_tokens: 2048

# Dollars for a million tokens, for models that litellm does not price:
#   openai/my-model: {input: 0.5, output: 1.5}
prices: {}
