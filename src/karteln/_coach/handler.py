"""The one handler that a live widget talks to: through Pyodide in the book, or a kernel in Jupyter."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from karteln._games.facts import InputError
from karteln._records.move_lines import MoveLineError
from karteln._wording.errors import explain

Request = Mapping[str, Any]
Reply = dict[str, object]


def handle(request: Request) -> Reply:
    """`to` names the package that answers. It loads on demand, since a page needs only one."""
    package = import_module(f"karteln._coach.{request.get('to', 'live')}.handler")
    try:
        return {"id": request["id"], **package.answer(request)}
    except (InputError, MoveLineError) as error:
        return {"id": request["id"], "error": explain(error, request["lang"])}


def handle_json(request: str) -> str:
    return json.dumps(handle(json.loads(request)))
