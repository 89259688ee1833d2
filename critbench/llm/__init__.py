"""The model client: the only place that knows litellm."""
