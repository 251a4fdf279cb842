"""cardbook beside its peers. See docs/benchmarks.md."""
