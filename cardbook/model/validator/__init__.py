"""The independent check of a pack. It shares no logic with the generator."""

from cardbook.model.validator.checks import card_problems, pack_problems, validate
from cardbook.model.validator.violations import capped

__all__ = ["capped", "card_problems", "pack_problems", "validate"]
