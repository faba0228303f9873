// Cut along the solid lines and fold on the dashed one, so that no printing on both sides is needed.

#import "/style.typ": *

#let per-page = 6

#let front(it) = stack(
  spacing: 5mm,
  fit(display(30pt, it.said, fill: red)),
  ..if it.sound != "" { (text(size: 11pt, fill: soft, emph(it.sound)),) },
)

#let draw(data) = for some in data.cards.chunks(per-page) {
  sheet(title: data.words.title, subtitle: data.words.note, block(height: 1fr, grid(
    columns: (1fr, 1fr),
    rows: (1fr,) * per-page,
    inset: 4mm,
    align: center + horizon,
    stroke: (x, y) => if y < some.len() { (y: 0.8pt + ink, left: (0.8pt + ink, dashed).at(x), right: (dashed, 0.8pt + ink).at(x)) },
    ..for it in some { (front(it), text(size: 13pt, it.meaning)) },
  )))
}
