"""The `karteln` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten

from karteln import Game, RecordError
from karteln._api.files import load_record
from karteln._site.building import SiteError, build_site
from karteln._site.serving import serve_site
from karteln._site.voices import Recordings, VoicesError, read_voices
from karteln._teaching.command import SheetError, add_sheets_command
from karteln._wording.catalogue import DEFAULT_LANGUAGE, languages
from karteln._wording.narration import tell
from karteln._wording.printable import printable


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has every name's letters
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would fail once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    except (RecordError, SheetError, SiteError, VoicesError) as error:
        print(f"karteln: {printable(str(error))}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="karteln", description="The Karteln rulebook and its engine.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build the book where needed, and serve it")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: 8000)")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    serve.set_defaults(run=lambda options: serve_site(options.host, options.port, _voices(options.voices)))

    build = commands.add_parser("build", help="write the whole site into a folder, ready for any static host")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.set_defaults(run=lambda options: build_site(options.folder, _voices(options.voices)))

    for command in (serve, build):
        command.add_argument(
            "--voices", type=Path, metavar="FILE", help='recordings, as saved on the page "Our voices"'
        )

    replay = commands.add_parser("replay", help="check a deal record and tell the deal in words")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE)
    replay.add_argument("--json", action="store_true", help="print only the result, as JSON")
    replay.set_defaults(run=_replay)

    add_sheets_command(commands.add_parser("sheets", help="make worksheets or picture rules as a PDF"))
    return parser


def _voices(file: Path | None) -> Recordings:
    if file is None:
        return {}
    found, unknown = read_voices(file)
    print(f"Recordings from {printable(str(file))}: {len(found)}")
    if unknown:
        names = shorten(", ".join(unknown[:20]), 200)
        print(f"Left out, as this book has no such term: {len(unknown)} ({printable(names)})")
    return found


def _replay(options: argparse.Namespace) -> None:
    record = load_record(options.file, options.lang)
    if options.json:
        game = Game(record)
        print(json.dumps({"over": game.turn is None, "points": game.points, "winner": game.winner}))
    else:
        print("\n".join(tell(record, options.lang)))
