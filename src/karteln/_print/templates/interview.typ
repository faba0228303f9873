// The interview's first page, which any guest can answer.

#import "/style.typ": *

#let asked(number, question) = block(above: 5mm, below: 3mm, grid(
  columns: 2, column-gutter: 2.5mm, align: horizon, badge(number), strong(question),
))

#let option(label) = grid(columns: 2, column-gutter: 2mm, tick-box(size: 5mm), pad(top: 0.9mm, label))

#let word-table(data) = table(
  columns: (1fr, auto, 48mm),
  align: horizon,
  table.header(..("meant", "book", "own").map(key => strong(data.words.at(key)))),
  ..for term in data.terms { (term.meaning, emph(term.said), box(height: 7mm)) },
)

#let next-steps(..steps) = panel(grid(
  columns: 2,
  gutter: 3mm,
  ..steps.pos().map(step => (arrow(7mm), step)).flatten(),
))

#let draw(data) = sheet(title: data.words.title, subtitle: data.words.how, {
  let said = data.words
  set text(size: 13pt)
  set block(spacing: 3mm)
  block[#said.reporter #write-line() #h(5mm) #said.guest #write-line()]
  for (number, question) in (said.played, said.taught).enumerate(start: 1) {
    asked(number, question)
    block(above: 0mm, write-line(width: 100%))
  }
  asked(3, said.pictures)
  grid(
    columns: (1fr,) * (data.suits.len() + data.cards.len()),
    column-gutter: 3mm,
    align: center + bottom,
    ..data.suits.map(suit => sign(suit, size: 16mm)),
    ..data.cards.map(name => card(name, width: 20mm)),
    ..(write-line(width: 100%),) * (data.suits.len() + data.cards.len()),
  )
  asked(4, said.words)
  word-table(data)
  asked(5, said.may-record)
  block(said.kept)
  grid(columns: 3, column-gutter: 6mm, ..(said.no, said.yes, said.pass-on).map(option))
  v(1fr)
  next-steps(said.then-record, said.next)
})
