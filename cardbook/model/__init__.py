"""Frozen data that the stages share, and the validator. No I/O."""
