"""Sets a sheet as a PDF. All text reaches typst as JSON, so none of it is ever read as markup."""

import hashlib
import json
from dataclasses import asdict

import typst

from karteln._print.sheet import Sheet
from karteln._print.workshop import fonts, materials_fingerprint, workshop
from karteln._table.frames import card_names
from karteln._wording.catalogue import section
from karteln._wording.speaker import Speaker


def typeset(sheet: Sheet, language: str) -> bytes:
    pdf = typst.compile(
        workshop() / "main.typ",
        root=workshop(),
        font_paths=fonts(),
        ignore_system_fonts=True,
        sys_inputs=_inputs(sheet, language),
        format="pdf",
    )
    assert isinstance(pdf, bytes)
    return pdf


def fingerprint(sheet: Sheet, language: str) -> str:
    """Sheets with the same fingerprint give the same PDF."""
    sources = json.dumps([materials_fingerprint(), _inputs(sheet, language)])
    return hashlib.sha256(sources.encode()).hexdigest()


def _inputs(sheet: Sheet, language: str) -> dict[str, str]:
    edition = {
        "language": language,
        "words": section(language, "sheets.page"),
        "cards": card_names(Speaker(language)),
    }
    return {"sheet": json.dumps(sheet, default=asdict), "edition": json.dumps(edition)}
