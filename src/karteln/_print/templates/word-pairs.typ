// Word cards to cut up and pair. Only the corner tells the dialect from the standard language.

#import "/style.typ": *

#let draw(data) = {
  show: sheet.with(title: data.title, subtitle: data.subtitle)
  block(height: 1fr, grid(
    columns: (1fr, 1fr),
    rows: (1fr,) * data.lines.len(),
    stroke: dashed,
    inset: 3mm,
    align: center + horizon,
    ..for words in data.lines {
      words.zip(data.corners).map(((word, corner)) => {
        place(top + left, text(size: 8pt, fill: soft, corner))
        fit(display(19pt, word))
      })
    },
  ))
}
