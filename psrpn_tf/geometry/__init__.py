"""Boxes, anchors and suppression."""
