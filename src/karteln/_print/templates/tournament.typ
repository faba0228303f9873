// A tournament's plan and list for the teacher, and then a slip for each child.

#import "/style.typ": *

#let slip(data, child) = {
  [#display(15pt, fill: red, data.children.at(child)) #h(2mm) #words.name #write-line()]
  v(2mm, weak: true)
  let stop(round) = round.position(hands => child + 1 in hands.flatten())
  table(
    columns: (auto, 1fr, auto),
    rows: (5mm, 10.5mm),
    stroke: none,
    inset: (x: 1.5mm, y: 0mm),
    align: horizon,
    [], [], align(center, text(size: 9pt, data.my-place)),
    ..for (name, round) in data.rounds.zip(data.plan.rounds) {
      let places = range(round.at(stop(round)).len()).map(place => box(width: 9mm, align(center, text(14pt)[#(place + 1)])))
      (name, strong(data.tables.at(stop(round))), places.join())
    },
  )
}

#let overview(data) = sheet(title: data.plan.title, subtitle: data.numbers, {
  table(
    columns: (auto,) + (1fr,) * data.rounds.len(),
    align: center + horizon,
    inset: 2mm,
    table.header([], ..data.rounds.map(strong)),
    ..for (index, name) in data.tables.enumerate() {
      (strong(name), ..data.plan.rounds.map(round => round.at(index).flatten().map(str).join(" · ")))
    },
  )
  heading(level: 2, data.stars)
  set text(size: 10.5pt)
  list(..data.scoring)
  heading(level: 2, data.list)
  data.list-help
  let half(children) = table(
    columns: (7mm, 1fr) + (8mm,) * data.rounds.len() + (14mm,),
    rows: 7.5mm,
    inset: 1mm,
    align: center + horizon,
    table.header([], words.name, ..range(data.rounds.len()).map(round => [#(round + 1).]), text(9pt, data.total)),
    ..for child in children { (strong[#(child + 1)],) + ([],) * (data.rounds.len() + 2) },
  )
  let count = data.children.len()
  grid(columns: (1fr, 1fr), gutter: 4mm, ..range(count).chunks(calc.ceil(count / 2)).map(half))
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
