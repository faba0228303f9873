// A tournament's plan for the teacher, and then a slip for each child.

#import "/style.typ": *

#let slip(data, child) = {
  [#display(15pt, fill: red, data.children.at(child)) #h(2mm) #words.name #write-line()]
  v(2mm, weak: true)
  let stars = table.cell(stroke: 0.9pt + ink)[]
  table(
    columns: (auto, 1fr, 20mm),
    rows: (5mm, 8.6mm),
    stroke: none,
    inset: (x: 1.5mm, y: 0mm),
    align: horizon,
    [], [], align(center, text(size: 9pt, data.stars)),
    ..for (round, stop) in data.rounds.zip(data.plan.routes.at(child)) { (round, strong(stop), stars) },
    [], align(right, data.total), table.cell(stroke: 1.8pt + ink)[],
  )
}

#let overview(data) = sheet(title: data.plan.title, subtitle: data.numbers, {
  table(
    columns: (auto,) + (1fr,) * data.rounds.len(),
    align: center + horizon,
    inset: (x: 2mm, y: 4mm),
    table.header([], ..data.rounds.map(strong)),
    ..for (index, name) in data.tables.enumerate() {
      (strong(name), ..data.plan.rounds.map(round => round.at(index).join(" · ")))
    },
  )
  heading(level: 2, data.stars)
  list(tight: false, ..data.scoring)
})

#let draw(data) = {
  overview(data)
  for children in range(data.children.len()).chunks(8) {
    page(margin: (x: 8mm, top: 8mm, bottom: 14mm), footer: footer, grid(
      columns: (1fr, 1fr),
      rows: (25%,) * 4,
      stroke: dashed,
      inset: (x: 4mm, y: 2mm),
      ..children.map(child => slip(data, child)),
    ))
  }
}
