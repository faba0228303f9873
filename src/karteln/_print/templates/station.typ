// The sign for the tablet station, and below it the rotas.

#import "/style.typ": *
#import "/pictures.typ": icon

// Without the book's address there is no code, but a place to stick one.
#let code(link, size) = if link.code == none {
  rect(width: size, height: size, stroke: dashed, inset: 3mm, align(center + horizon, text(size: 10pt, link.missing)))
} else { image(bytes(link.code), width: size, height: size, alt: link.address) }

#let rota(it) = {
  heading(level: 2, it.title)
  set text(size: 9.5pt)
  table(
    columns: (29mm,) + (1fr,) * it.tablets.len(),
    rows: (auto, if it.tablets.len() > 4 { 11mm } else { 7.5mm }),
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
  block(above: 4mm, below: 4mm, fit(text(size: 14pt, weight: 800, data.link.address)))
  line(length: 100%, stroke: dashed)
  squeeze({
    text(size: 10pt, data.how)
    data.rotas.map(rota).join()
  })
})
