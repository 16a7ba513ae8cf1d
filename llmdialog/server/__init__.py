"""The OpenAI-compatible endpoint and the inspector. `run.make_server` puts them together."""
