"""Dealing to rules where exact counting is not enough, and explaining rules that cannot be met."""
