"""Scripts that run inside the environments that are measured. Each prints one JSON object."""
