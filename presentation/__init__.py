"""Turns events and views into text and pictures, in each language."""
