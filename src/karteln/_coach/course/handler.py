"""Answers "More like this"."""

from karteln._coach.course.kinds import fresh_question
from karteln._coach.handler import Reply, Request
from karteln._coach.packing import packed


def answer(request: Request) -> Reply:
    return {"value": packed(fresh_question(request["kind"], request["seed"], request["lang"]))}
