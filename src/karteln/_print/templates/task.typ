// A task of karteln._teaching.task: blank, or with `solved` as in the key.

#import "/style.typ": *
#import "/position.typ": piles, rows, tiles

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

// The cards never overlap, so that a pencil can go round each.
#let spread(it, largest, solved) = layout(room => {
  let gap = 3mm
  let width = calc.min(largest, (room.width + gap) / it.picks.len() - gap)
  stack(
    spacing: 3mm,
    ..if it.holder != "" { (fit(text(size: 10pt, strong(it.holder))),) },
    stack(dir: ltr, spacing: gap, ..it.picks.map(one => align(top, pick(one, width, solved)))),
  )
})

#let choice(it, solved) = box(grid(
  columns: 2,
  column-gutter: 2mm,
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

#let lying(table) = stack(
  spacing: 2.5mm,
  ..if table.rows != () { (text(size: 9pt, rows(table.rows, width: 9mm)),) },
  ..if table.piles != () { (text(size: 10pt, piles(table.piles, width: if table.tiles == () { 13mm } else { 11.5mm })),) },
)

#let beside-tiles(table, body) = if table == none or table.tiles == () { body } else {
  grid(columns: (24mm * table.tiles.len(), 1fr), column-gutter: 3mm, align: horizon, text(size: 10pt, tiles(table.tiles)), body)
}

#let task(it, number, solved: false) = block(width: 100%, breakable: false, {
  let choices = it.choices.map(one => choice(one, solved))
  let cards = if it.picks != () { spread(it, if it.table == none { 18mm } else { 15mm }, solved) }
  let ticks = block(par(leading: 2.5mm, choices.join(h(6mm, weak: true) + " ")))
  set block(spacing: 3.8mm)
  grid(columns: (auto, 1fr), column-gutter: 2.5mm, align: horizon, badge(number, size: 6.5mm), it.prompt)
  let lies = it.table != none and it.table.rows + it.table.piles != ()
  if lies and it.picks.len() in range(1, 7) {
    let left = if it.table.rows != () { 87mm } else { 72mm }
    let own = stack(spacing: 3mm, cards, ..if choices != () { (ticks,) })
    grid(columns: (left, 1fr), column-gutter: 6mm, align: horizon, beside-tiles(it.table, lying(it.table)), own)
  } else if lies and it.picks == () {
    grid(columns: (1fr, auto), column-gutter: 6mm, align: horizon, lying(it.table), stack(spacing: 1.5mm, ..choices))
  } else if not it.wide and choices != () {
    let boxes = grid(columns: if choices.len() > 3 and it.picks.len() == 1 { 2 } else { 1 }, row-gutter: 2mm, column-gutter: 4mm, ..choices)
    if cards == none { boxes } else { grid(columns: (calc.min(it.picks.len() * 21mm, 52mm), 1fr), column-gutter: 4mm, align: horizon, cards, boxes) }
  } else {
    if lies { lying(it.table) }
    block(beside-tiles(it.table, cards))
    if choices != () { ticks }
  }
  if it.links != () { links(it.links, solved) }
  let blanks = it.blanks.filter(one => not solved or one.answer != "")
  if blanks != () { stack(..blanks.map(one => blank(one, solved))) }
  if solved and it.answer != "" { block(text(size: 9.5pt, fill: red, it.answer)) }
})

// Narrow tasks stand side by side. `gap` is the further room below each.
#let tasks(all, solved: false, gap: 1fr) = {
  let lines = ()
  for (number, it) in all.enumerate(start: 1) {
    let drawn = task(it, number, solved: solved)
    if not it.wide and lines != () and lines.last().open {
      lines.last() = (open: false, cells: (..lines.last().cells, drawn))
    } else {
      lines.push((open: not it.wide, cells: (drawn,)))
    }
  }
  set block(spacing: 0mm)
  lines
    .map(it => grid(columns: (1fr,) * it.cells.len(), column-gutter: 8mm, ..it.cells) + v(3mm) + v(gap))
    .join(line(length: 100%, stroke: (paint: soft, thickness: 0.8pt, dash: "dotted")) + v(3mm))
}
