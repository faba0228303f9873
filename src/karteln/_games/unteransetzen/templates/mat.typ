// Four pages, laid two by two. A place is as large as a printed card.

#import "/style.typ": *

#let (long, short) = real-card
#let places-across = 5

#let spot(it, suit, said) = rect(
  width: short,
  height: long,
  radius: 4mm,
  inset: 3mm,
  stroke: if it.side == 0 { 2.5pt + ink } else if it.usual { 0.9pt + ink } else { dashed },
  align(center + horizon, if it.side == 0 {
    stack(spacing: 3.5mm, card(it.card, width: 38mm), display(18pt, it.name), ..if it.opens { (strong(said.start),) })
  } else {
    stack(
      spacing: 5mm,
      display(54pt, it.index),
      sign(suit, size: 17mm),
      text(size: 16pt, it.name),
      if it.usual { scale(x: it.side / calc.abs(it.side) * 100%, arrow(18mm)) } else { box(height: 3mm, fit(said.extra)) },
    )
  }),
)

// Where this page belongs among the four.
#let plan(here) = grid(
  columns: 2,
  gutter: 1mm,
  ..range(4).map(n => rect(width: 7mm, height: 4.5mm, stroke: ink, fill: if n == here { ink })),
)

#let row-end(row) = box(width: short, height: long, align(center + horizon, stack(
  spacing: 5mm,
  sign(row.suit, size: 32mm),
  display(24pt, row.name),
)))

#let draw(data) = for (upper, pair) in data.rows.chunks(2).enumerate() {
  for half in range(2) {
    page(flipped: true, margin: (x: 7mm, y: 6mm), {
      let cells = pair.map(row => row.places.map(it => spot(it, row.suit, data.words)) + (row-end(row),))
      grid(
        columns: places-across,
        gutter: 2mm - 0.1pt,
        ..cells.map(row => row.chunks(places-across).at(half)).flatten(),
      )
      let aside(edge, body) = place(edge + (left, right).at(half), box(width: short, inset: 4mm, align(center, body)))
      aside(top, plan(2 * upper + half))
      aside(bottom, par(leading: 0.4em, credit))
    })
  }
}
