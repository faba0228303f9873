// The interview's page for one game: its house rules, and its calls.

#import "/style.typ": *
#import "/interview.typ": next-steps, option, word-table

#let rule(number, it, said) = block(breakable: false, inset: (bottom: 2.5mm), {
  set block(spacing: 2.2mm)
  grid(columns: 2, column-gutter: 2mm, align: horizon, badge(number, size: 6mm), strong(it.question))
  it.answers.map(option).join()
  if it.open { option[#said.number #box(width: 20mm, stroke: (bottom: hairline))] }
})

#let draw(data) = sheet(title: data.title, subtitle: data.words.tick, {
  let said = data.words
  set text(size: 12pt)
  set par(leading: 0.42em)
  set block(spacing: 3mm)
  let rules = data.rules.enumerate(start: 1).map(((number, it)) => rule(number, it, said))
  grid(columns: (1fr, 1fr), column-gutter: 6mm, ..rules.chunks(calc.ceil(rules.len() / 2)).map(array.join))
  block[*#said.different* #write-line()]
  block(height: 1fr, layout(room => stack(..(write-line(width: 100%),) * calc.floor(room.height / 9mm))))
  block(strong(said.words))
  word-table(data)
  next-steps(said.then-rules, said.then-voices)
})
