// A page of the book, as the blocks of karteln._teaching.prose.

#import "/style.typ": *

#let inline(spans) = for span in spans {
  if span.style == "strong" { strong(span.text) } else if span.style == "emphasis" { emph(span.text) } else { span.text }
}

// `own` draws the blocks that only one kind of page has.
#let prose(blocks, own: (:)) = for it in blocks {
  let inner(blocks) = prose(blocks, own: own)
  if it.kind == "paragraph" {
    par(inline(it.spans))
  } else if it.kind == "heading" {
    heading(level: it.level, inline(it.spans))
  } else if it.kind == "quote" {
    block(width: 100%, breakable: false, inset: (left: 3.5mm, y: 1mm), stroke: (left: 2.5pt + green), emph(inner(it.blocks)))
  } else if it.kind == "bullets" {
    list(tight: false, spacing: 0.75em, ..it.rows.map(row => inner(row.first())))
  } else if it.kind == "steps" {
    enum(tight: false, spacing: 0.75em, ..it.rows.map(row => inner(row.first())))
  } else if it.kind == "definitions" {
    grid(
      columns: (if it.rows.all(row => inline(row.first().first().spans).len() < 14) { auto } else { 46mm }, 1fr),
      column-gutter: 4mm,
      row-gutter: 0.85em,
      ..for (term, meaning) in it.rows {
        (strong(inner(term)), inner(meaning)).map(grid.cell.with(breakable: false))
      },
    )
  } else if it.kind == "table" {
    block(breakable: false, table(
      columns: it.rows.first().len(),
      stroke: (bottom: hairline, rest: none),
      inset: (left: 0mm, right: 6mm, y: 1.5mm),
      table.header(..it.rows.first().map(cell => strong(inner(cell)))),
      ..it.rows.slice(1).join().map(inner),
    ))
  } else if it.kind == "cards" {
    block(breakable: false, grid(
      columns: (auto, 1fr),
      column-gutter: 5mm,
      align: horizon,
      it.cards.map(name => card(name, width: 12mm)).join(h(1mm)),
      text(fill: soft, inner(it.blocks)),
    ))
  } else {
    own.at(it.kind)(it)
  }
}
