"""Built-in and users' pictures, and font files."""
