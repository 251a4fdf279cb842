"""A pack, its theme and its print settings become pages of plain geometry."""
