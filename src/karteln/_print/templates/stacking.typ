// An example deal for real cards: the hands, the order of the pack, and the moves to read out.

#import "/style.typ": *

#let draw(data) = {
  show: sheet.with(title: data.words.title, subtitle: data.subtitle)
  set text(size: 10pt)
  let picture = card.with(faces: data.faces)
  let most = calc.max(..data.hands.map(hand => hand.cards.len()))
  let across = if most <= 4 { calc.min(data.hands.len(), 4) } else if most <= 8 { 2 } else { 1 }
  let move(it) = grid(
    columns: (9mm, 1fr),
    align(right, strong[#it.step] + h(2mm)),
    if it.pause { strong(it.text) } else { it.text },
  )
  let long = data.moves.len() > 20
  let half = calc.ceil(data.moves.len() / 2)

  squeeze({
    if data.agreed != () { list(..data.agreed) }
    heading(level: 2, data.words.hands)
    grid(
      columns: (1fr,) * across,
      gutter: 2.5mm,
      ..data.hands.map(hand => stack(
        dir: if across == 1 { ltr } else { ttb },
        spacing: 1.5mm,
        box(width: 18mm, fit(strong(hand.name))),
        hand.cards.map(picture.with(width: if most * across <= 9 { 14mm } else { 10mm })).join(h(0.8mm)),
      )),
    )
    heading(level: 2, data.words.stack)
    par(data.how)
    grid(
      columns: (10.4mm,) * 16,
      column-gutter: 0.8mm,
      row-gutter: 2mm,
      align: center,
      ..data.stack.enumerate(start: 1).map(((n, name)) => stack(spacing: 1mm, text(size: 8pt)[#n], picture(name, width: 10.4mm))),
    )
    heading(level: 2, data.words.moves)
    if data.pauses != "" { par(data.pauses) }
    set text(size: if long { 9pt } else { 10.5pt })
    set par(leading: 0.45em)
    grid(columns: (1fr, 1fr), column-gutter: 3mm, ..data.moves.chunks(half).map(moves => stack(spacing: 0.7em, ..moves.map(move))))
    if data.scoring != () { panel(inset: 2.5mm, data.scoring.join(if long { " " } else { linebreak() })) }
  })
}
