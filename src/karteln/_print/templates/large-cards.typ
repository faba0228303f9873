// Cards for the blackboard, two to a page, with one cut between them.

#import "/style.typ": *

#let draw(data) = for pair in data.cards.chunks(2) {
  page(flipped: true, margin: (x: 8mm, top: 8mm, bottom: 8mm), {
    place(center, line(angle: 90deg, length: 100%, stroke: dashed))
    grid(
      columns: (1fr, 1fr),
      align: center,
      ..pair.map(it => stack(
        spacing: 4mm,
        card(it.card, width: 96mm, colour: data.colour),
        box(width: 125mm, fit(display(34pt, it.name))),
        credit,
      )),
    )
  })
}
