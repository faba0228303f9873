// The book's look on paper. No colour carries a meaning, since most school printers have none.

#let edition = json(bytes(sys.inputs.edition))
#let words = edition.words

#let ink = black
#let soft = rgb("#4d4238")
#let red = rgb("#a82019")
#let green = rgb("#1d5a43")
#let tint = rgb("#fff6dc")
#let hairline = 0.6pt + soft
#let dashed = (paint: soft, thickness: 0.6pt, dash: "dashed")
#let suits = ("E", "G", "H", "S")
#let card-ratio = 200 / 112
#let real-card = (long: 98mm, short: 55mm)

#let display(size, body, fill: ink) = text(font: "Fraunces", weight: 700, size: size, fill: fill, body)

#let book(body) = {
  set page(paper: "a4")
  set text(font: "Nunito", size: 11.5pt, lang: edition.language, fill: ink)
  set par(leading: 0.6em, spacing: 1em)
  set strong(delta: 400)
  set table(stroke: hairline, inset: 2mm)
  show heading: set text(font: "Fraunces", weight: 700)
  show heading.where(level: 1): set text(size: 23pt, fill: red)
  show heading.where(level: 2): set text(size: 14pt, fill: green)
  show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
  body
}

#let album = json("/album.json")
#let picture(name, ..options) = image("/album.pdf", page: album.position(it => it == name) + 1, ..options)

#let art(name, colour: false, faces: "german", ..options) = picture(
  (if colour { "colour/" } else { "line/" }) + (if name == "back" { "" } else { faces + "/" }) + name,
  ..options,
)

// A card by its notation, or "back". It is line art unless `colour` is true.
#let card(name, width: 18mm, ..look) = box(
  art(name, width: width, height: width * card-ratio, alt: edition.cards.at(name), ..look),
)

#let sign(suit, size: 1.2em, ..look) = box(baseline: 20%, art(suit, width: size, height: size, ..look))

// Shrinks what is too wide for its place, such as a long word or name.
#let fit(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else { scale(room.width / width * 100%, reflow: true, box(width: width + 0.1pt, body)) }
})

// Fills the rest of its place, and shrinks as a whole if it is too long for it.
#let squeeze(body) = block(width: 100%, height: 1fr, layout(room => {
  let zoom = 1.0
  while zoom > 0.5 and measure(block(width: room.width / zoom, body)).height * zoom > room.height { zoom -= 0.03 }
  place(scale(zoom * 100%, origin: top + left, block(width: room.width / zoom, height: room.height / zoom, body)))
}))

// Fills the rest of its place, and fails if it is too long for it: cards for a pencil must not shrink.
#let unscaled(name, body) = block(width: 100%, height: 1fr, spacing: 0mm, layout(room => {
  let over = measure(block(width: room.width, body)).height - room.height
  assert(over <= 0mm, message: name + " is " + str(calc.ceil(over.mm())) + " mm too long. Give it fewer or smaller tasks.")
  block(height: room.height, body)
}))

#let arrow(length, stroke: 1.2pt + ink) = box(width: length, height: 3mm, curve(
  stroke: stroke,
  curve.move((0mm, 1.5mm)),
  curve.line((length, 1.5mm)),
  curve.move((length - 2mm, 0mm)),
  curve.line((length, 1.5mm)),
  curve.line((length - 2mm, 3mm)),
))

#let credit = text(size: 8pt, fill: soft)[Karteln · #words.licence]

// A line to write on, high enough for a child's hand.
#let write-line(width: 1fr) = box(width: width, height: 9mm, baseline: 1mm, stroke: (bottom: hairline))

#let tick-box(size: 6mm) = box(width: size, height: size, baseline: 25%, radius: 1mm, stroke: 0.9pt + ink)

#let badge(body, size: 7.5mm) = box(
  width: size,
  height: size,
  radius: 50%,
  fill: green,
  align(center + horizon, display(size * 0.6, fill: white, [#body])),
)

#let panel(body, ..options) = block(
  width: 100%, inset: 3.5mm, radius: 3mm, stroke: hairline, breakable: false, ..options, body,
)

#let footer = context {
  set text(size: 8pt, fill: soft)
  [#display(9pt, fill: red)[Karteln] #h(1.5mm) #words.licence #h(1fr)]
  if counter(page).final().first() > 1 [#words.page #counter(page).display()]
}

// A page with the book's header and footer. Use it as `show: sheet.with(title: …)`.
#let sheet(title: "", subtitle: "", name-line: false, landscape: false, body) = page(
  flipped: landscape,
  margin: (x: 15mm, top: 14mm, bottom: 18mm),
  footer: footer,
  {
    block(width: 100%, below: 5mm, inset: (bottom: 3.5mm), stroke: (bottom: 1.2pt + red), grid(
      columns: (1fr, auto),
      column-gutter: 6mm,
      row-gutter: 3mm,
      align: horizon,
      heading(level: 1, title),
      suits.map(suit => sign(suit, size: 7.5mm, colour: true)).join(),
      ..if subtitle != "" { (grid.cell(colspan: 2, text(fill: soft, subtitle)),) },
    ))
    if name-line {
      block(below: 6mm)[#words.name #write-line() #h(5mm) #words.date #write-line(width: 35mm)]
    }
    body
  },
)
