// Word cards to cut up and pair. Partners have the same picture, and the corner tells the dialect from the standard language.

#import "/style.typ": *
#import "/pictures.typ": pictures

#let draw(data) = {
  show: sheet.with(title: data.title, subtitle: data.subtitle)
  block(height: 1fr, grid(
    columns: (1fr, 1fr),
    rows: (1fr,) * data.lines.len(),
    stroke: dashed,
    inset: 2.5mm,
    ..for pair in data.lines {
      pair.zip(data.corners).map(((it, corner)) => {
        place(top + right, text(size: 8pt, fill: soft, corner))
        grid(
          columns: (31mm, 1fr),
          rows: 1fr,
          column-gutter: 2mm,
          align: center + horizon,
          fit(pictures(it.pictures, 13mm)), display(17pt, it.word),
        )
      })
    },
  ))
}
