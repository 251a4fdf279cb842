"""Planned games: a call order, and where need be cards, that decide who wins when."""

from cardbook.generator.plans.bounds import check_plan
from cardbook.generator.plans.planner import arrange
from cardbook.generator.plans.turns import Turns

__all__ = ["Turns", "arrange", "check_plan"]
