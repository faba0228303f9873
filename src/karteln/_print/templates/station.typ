// The sign for the tablet station, and below it the rotas.

#import "/style.typ": *
#import "/pictures.typ": icon

// Without the book's address there is no code, and the set's number stands in for it.
#let code(link, size) = if link.code == none {
  rect(width: size, height: size, radius: 4mm, stroke: 2pt + ink, align(center + horizon, display(size * 0.7)[#link.number]))
} else { image(bytes(link.code), width: size, height: size, alt: link.address) }

#let rota(it) = {
  heading(level: 2, it.title)
  set text(size: 9.5pt)
  table(
    columns: (29mm,) + (1fr,) * it.tablets.len(),
    rows: (auto, if it.tablets.len() > 4 { 12mm } else { 8.5mm }),
    inset: 1.3mm,
    align: (x, _) => if x == 0 { horizon } else { top },
    table.header([], ..it.tablets.map(strong)),
    ..for shift in it.shifts { (strong(shift.when), ..shift.seats.map(seat => text(size: 8pt, seat))) },
  )
}

#let draw(data) = sheet(title: data.title, subtitle: data.subtitle, {
  grid(
    columns: (auto, 1fr),
    column-gutter: 10mm,
    align: horizon,
    code(data.link, 55mm),
    grid(
      columns: 2,
      gutter: 3mm,
      ..for (name, step) in data.steps { (icon(name, 11mm), text(size: 16pt, weight: 800, step)) },
    ),
  )
  block(above: 4mm, below: 3mm, fit(text(size: 14pt, weight: 800, data.link.address)))
  block(below: 4mm, data.link.by_number)
  line(length: 100%, stroke: dashed)
  squeeze({
    text(size: 10pt, data.how)
    data.rotas.map(rota).join()
  })
})
