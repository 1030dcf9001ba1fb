"""Played battles: what their commanders do wherever they are fought, and practice battles."""
