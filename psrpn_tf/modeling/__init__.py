"""Backbones, the decoder, heads and the proposal model."""
