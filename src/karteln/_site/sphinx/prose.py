"""Turns a parsed page into blocks for paper. What paper cannot show fails the build."""

import re
from collections.abc import Iterable, Iterator, Sequence

from docutils import nodes
from sphinx.errors import ExtensionError

from karteln._teaching.prose import Block, Span, Style

ON_PAPER = "karteln_on_paper"  # on a node: the blocks that stand for it
_PICTURED_CARD = re.compile(r'data-art="german/(\w+)"')


def blocks_of(children: Iterable[nodes.Node], level: int = 1) -> list[Block]:
    """`level` is that of a title among these nodes."""
    return [block for child in children for block in _blocks(child, level)]


def text_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> nodes.table:
    """For a directive whose table must show on the page and on paper."""

    def row(cells: Sequence[str]) -> nodes.row:
        return nodes.row("", *(nodes.entry("", nodes.paragraph("", cell)) for cell in cells))

    columns = [nodes.colspec(colwidth=1) for _ in head]
    group = nodes.tgroup(
        "", *columns, nodes.thead("", row(head)), nodes.tbody("", *map(row, rows)), cols=len(head)
    )
    return nodes.table("", group, classes=["colwidths-auto"])


def _blocks(node: nodes.Node, level: int) -> Iterator[Block]:
    match node:
        case nodes.Element() if ON_PAPER in node:
            yield from node[ON_PAPER]
        case nodes.title():
            yield Block("heading", list(_spans(node)), level=level)
        case nodes.paragraph() | nodes.term():
            yield Block("paragraph", list(_spans(node)))
        case nodes.section():
            yield from blocks_of(node.children, level + 1)
        case nodes.block_quote():
            yield Block("quote", blocks=blocks_of(node.children))
        case nodes.bullet_list() | nodes.enumerated_list():
            rows = [[blocks_of(item.children)] for item in node.children]
            yield Block("bullets" if isinstance(node, nodes.bullet_list) else "steps", rows=rows)
        case nodes.definition_list():
            yield Block("definitions", rows=[_cells(item) for item in node.children])
        case nodes.table():
            yield Block("table", rows=[_cells(row) for row in node.findall(nodes.row)])
        case nodes.container() if "picture-cards" in node["classes"]:
            picture, *caption = node.children
            yield Block("cards", cards=_PICTURED_CARD.findall(picture.astext()), blocks=blocks_of(caption))
        case nodes.container() if "sheet" in node["classes"]:
            name = Block("paragraph", [Span(node["title"])])
            yield Block("definitions", rows=[[[name], blocks_of(node.children[1:])]])
        case nodes.container() | nodes.definition() | nodes.entry():
            yield from blocks_of(node.children, level)
        case nodes.target():
            pass
        case _:
            raise ExtensionError(f"{node.source}: a page that is printed cannot hold {node.astext()[:60]!r}")


def _cells(row: nodes.Node) -> list[list[Block]]:
    return [blocks_of([cell]) for cell in row.children]


def _spans(node: nodes.Node, style: Style = "") -> Iterator[Span]:
    if isinstance(node, nodes.Text):
        yield Span(node.astext().replace("\n", " "), style)
    elif not isinstance(node, nodes.raw):
        if isinstance(node, nodes.strong | nodes.emphasis):
            style = "strong" if isinstance(node, nodes.strong) else "emphasis"
        for child in node.children:
            yield from _spans(child, style)
