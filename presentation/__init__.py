"""Turns events and views into text and pictures, in English and Spanish."""
