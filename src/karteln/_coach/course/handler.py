"""Answers "More like this"."""

from collections.abc import Mapping
from typing import Any

from karteln._coach.course.kinds import fresh_question
from karteln._coach.packing import packed


def answer(request: Mapping[str, Any]) -> dict[str, object]:
    return {"value": packed(fresh_question(request["kind"], request["seed"], request["lang"]))}
