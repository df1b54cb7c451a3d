"""Targets, losses, optimisers, checkpoints and the run itself."""
