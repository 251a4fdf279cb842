"""The independent check of a pack. It shares no logic with the generator."""

from cardbook.model.validator.checks import card_faults, pack_faults, validate
from cardbook.model.validator.faults import capped

__all__ = ["capped", "card_faults", "pack_faults", "validate"]
