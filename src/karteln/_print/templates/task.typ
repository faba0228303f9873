// A task of karteln._teaching.task: blank, or with `solved` as in the key.

#import "/style.typ": *
#import "/position.typ": rows, slot, tiles

// The least width at which a suit survives a photocopier and a child can circle a card.
#let pencil-width = 20mm
#let pen = 2pt + red
#let written(body) = text(weight: 800, fill: red, body)

#let pick(it, width, solved) = stack(
  spacing: 2.8mm,
  box({
    card(it.card, width: width)
    if it.masked { place(top + left, dx: width * 0.015, dy: width * 0.015, rect(width: width * 0.3, height: width * 0.54, radius: width * 0.05, fill: white)) }
    if solved and it.circled { place(center + horizon, rect(width: width + 2.2mm, height: width * card-ratio + 3mm, radius: width / 3.5, stroke: pen)) }
  }),
  ..if it.caption != "" { (box(width: width, align(center, fit(text(size: 9pt, it.caption)))),) },
  ..if it.number > 0 { (rect(width: width, height: 11mm, radius: 1.5mm, stroke: 0.9pt, align(center + horizon, if solved { written(text(size: 16pt)[#it.number]) })),) },
)

#let labelled(label, body) = stack(spacing: 2.5mm, ..if label != "" { (text(size: 10pt, strong(label)),) }, body)

// The cards never overlap, so that a pencil can go round each. Eight fill a line, and more take two.
#let spread(it, width, solved) = labelled(it.holder, grid(
  columns: if it.picks.len() > 8 { calc.ceil(it.picks.len() / 2) } else { it.picks.len() },
  gutter: 2.8mm,
  align: top,
  ..it.picks.map(one => pick(one, width, solved)),
))

#let pile(it, width) = labelled(it.label, stack(dir: ltr, spacing: 0.5mm, ..it.slots.map(one => stack(
  spacing: 2mm,
  slot(one, width),
  ..if one.caption != "" { (box(width: width, align(center, fit(text(size: 9pt, one.caption)))),) },
))))

// Side by side, on as many lines as they need.
#let flow(items, gap: 7mm) = layout(room => {
  let (lines, left) = ((), 0mm)
  for item in items {
    let width = measure(item).width
    if lines == () or width > left {
      lines.push(())
      left = room.width
    }
    lines.last().push(box(width: width, item))
    left -= width + gap
  }
  stack(spacing: 3mm, ..lines.map(line => grid(columns: line.len(), column-gutter: gap, align: horizon, ..line)))
})

#let choice(it, solved) = box(grid(
  columns: 2,
  column-gutter: 1.5mm,
  align: horizon,
  box({
    tick-box()
    if solved and it.ticked { place(top + left, curve(stroke: pen, curve.move((1mm, 3mm)), curve.line((2.6mm, 5mm)), curve.line((6mm, 0mm)))) }
  }),
  it.label,
))

#let blank(it, solved) = grid(
  columns: (if it.label == "" { 0mm } else { 48mm }, 1fr),
  align: bottom,
  pad(bottom: 1.5mm, it.label),
  block(width: 100%, height: 11mm, inset: (bottom: 1.5mm), stroke: (bottom: hairline), if solved { align(bottom, fit(written(it.answer))) }),
)

#let links(all, solved) = {
  let (pitch, gap) = (9mm, 45mm)
  let words(side, edge) = stack(..all.map(it => box(height: pitch, align(horizon + edge, it.at(side)))))
  grid(
    columns: (1fr, gap, 1fr),
    column-gutter: 4mm,
    align: (right, left, left),
    words("left", right),
    box(width: gap, height: pitch * all.len(), for (index, it) in all.enumerate() {
      let y = pitch * (index + 0.5)
      if solved { place(line(start: (0mm, y), end: (gap, pitch * (it.goes_to + 0.5)), stroke: 1.2pt + red)) }
      for x in (0mm, gap) { place(dx: x - 1mm, dy: y - 1mm, circle(radius: 1mm, fill: ink)) }
    }),
    words("right", left),
  )
}

#let task(it, number, solved, width) = block(width: 100%, breakable: false, {
  let table = if it.table == none { (tiles: (), rows: (), piles: ()) } else { it.table }
  let choices = it.choices.map(one => choice(one, solved))
  let shown = (
    ..if table.tiles != () { (box(width: 24mm * table.tiles.len(), text(size: 10pt, tiles(table.tiles))),) },
    ..if table.rows != () {
      (box(width: 7mm + (width + 1mm) * table.rows.first().slots.len(), rows(table.rows, width: width)),)
    },
    ..table.piles.map(one => pile(one, width)),
    ..if it.picks != () { (spread(it, width, solved),) },
  )
  set block(spacing: 3.2mm)
  grid(columns: (auto, 1fr), column-gutter: 2.5mm, align: horizon, badge(number, size: 6.5mm), it.prompt)
  // Boxes to tick stand in a column beside the cards, or else in a line below them.
  layout(room => {
    let column = stack(spacing: 1.5mm, ..choices)
    let needed = (..shown, column).map(item => measure(item).width + 6mm).sum() - 6mm
    if choices != () and (needed <= room.width and shown != () or not it.wide and shown == ()) {
      flow((..shown, column), gap: 6mm)
    } else {
      stack(spacing: 3mm, ..((shown, 7mm), (choices, 4mm)).filter(((items, _)) => items != ()).map(((items, gap)) => flow(items, gap: gap)))
    }
  })
  if it.links != () { links(it.links, solved) }
  let blanks = it.blanks.filter(one => not solved or one.answer != "")
  if blanks != () { stack(..blanks.map(one => blank(one, solved))) }
  if solved and it.answer != "" { block(text(size: 9.5pt, fill: red, it.answer)) }
})

// Narrow tasks stand side by side. `gap` is the further room below each, and `width` that of a card.
#let tasks(all, solved: false, gap: 1fr, width: pencil-width) = {
  let lines = ()
  for (number, it) in all.enumerate(start: 1) {
    let drawn = task(it, number, solved, width)
    if not it.wide and lines != () and lines.last().open {
      lines.last() = (open: false, cells: (..lines.last().cells, drawn))
    } else {
      lines.push((open: not it.wide, cells: (drawn,)))
    }
  }
  set block(spacing: 0mm)
  for (index, it) in lines.enumerate() {
    block(
      breakable: false,
      inset: (top: if index > 0 { 2.5mm } else { 0mm }, bottom: 2.5mm),
      stroke: if index > 0 { (top: (paint: soft, thickness: 0.8pt, dash: "dotted")) },
      grid(columns: (1fr,) * it.cells.len(), column-gutter: 6mm, ..it.cells),
    )
    v(gap)
  }
}
