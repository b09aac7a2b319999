"""Trains a deep network on a GPU, and distils the engine's network from it: docs/teacher.md."""
