// A strip for each suit, from the lowest card to the highest as they lie in a row.

#import "/style.typ": *

#let strip(suit, name, data) = {
  grid(
    columns: (1fr, auto),
    align: horizon,
    [#sign(suit, size: 7mm) #h(1mm) #display(16pt, name)], credit,
  )
  v(2.5mm, weak: true)
  grid(
    columns: (1fr,) * data.ranks.len(),
    row-gutter: 2mm,
    align: center,
    ..data.ranks.map(rank => card(suit + rank.letter, width: 19.5mm)),
    ..data.ranks.map(rank => fit(strong(rank.name))),
  )
  v(3.5mm, weak: true)
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 3mm,
    align: horizon,
    data.words.low, layout(room => arrow(room.width)), data.words.high,
  )
}

#let draw(data) = page(margin: (x: 10mm, y: 7mm), grid(
  rows: 1fr,
  align: horizon,
  stroke: (_, y) => if y > 0 { (top: dashed) },
  ..data.suits.pairs().map(((suit, name)) => strip(suit, name, data)),
))
