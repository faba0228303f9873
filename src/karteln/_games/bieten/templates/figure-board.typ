// A column for each figure. A counter moves down it as the calls are made.

#import "/style.typ": *
#import "/steps.typ": huddle

#let head(it) = stack(
  spacing: 2.5mm,
  display(18pt, it.label, fill: green),
  huddle(it.table.piles, 12.5mm, pitch: if it.table.piles.len() == 1 { 1.15 } else { 0.33 }),
  text(size: 9.5pt, it.text),
)

#let draw(data) = sheet(title: data.words.title, subtitle: data.words.note, landscape: true, block(height: 1fr, table(
  columns: (50mm,) + (1fr,) * data.figures.len(),
  rows: (auto,) + (1fr,) * data.rows.len(),
  inset: (x: 1mm, y: 2mm),
  stroke: (x, y) => (left: if x > 0 { hairline }, top: if y > 0 { hairline }),
  align: (x, y) => (if x == 0 { left } else { center }) + (if y == 0 { top } else { horizon }),
  table.header([], ..data.figures.map(head)),
  ..for row in data.rows {
    (par(leading: 0.45em, text(size: 10.5pt)[#strong(row.calls) \ #row.gets]),)
    (box(width: 15mm, height: 15mm, radius: 50%, stroke: 0.9pt + ink, align(horizon, display(20pt, str(row.points)))),) * data.figures.len()
  },
)))
