"""Recall, plots and drawing."""
