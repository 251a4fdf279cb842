"""Printable bingo: validated cards, themed PDFs and matching caller sheets."""

__version__ = "1.0.0"
