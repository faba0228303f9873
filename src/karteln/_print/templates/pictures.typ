// A line of karteln._print.pictures.

#import "/style.typ": *
#import "/position.typ": slot

#let icon(name, size) = box(picture("icon/" + name, width: size, height: size))

#let bubble(said) = box(inset: (x: 3mm, y: 3.5mm), radius: 4mm, stroke: 1.4pt + ink, {
  display(15pt, said)
  let tail = (curve.move((1mm, 0mm)), curve.line((0mm, 4mm)), curve.line((6mm, 0mm)))
  place(bottom + left, dx: 1mm, dy: 7.2mm, curve(fill: white, stroke: 1.4pt + ink, ..tail))
})

// `width` is that of a card.
#let one-picture(it, width) = if it.kind == "cards" {
  stack(dir: ltr, spacing: 1mm, ..it.slots.map(one => slot(one, width)))
} else if it.kind == "tricks" {
  let pile = box(width: 9mm, height: 14.5mm, for step in range(3) { place(dx: step * 0.8mm, dy: step * 0.8mm, card("back", width: 7mm)) })
  grid(columns: calc.min(it.slots.len(), 4), gutter: 1.5mm, ..(pile,) * it.slots.len())
} else if it.kind == "sign" {
  sign(it.text, size: width)
} else if it.kind == "icon" {
  icon(it.text, if it.text == "then" { width * 0.5 } else { width })
} else if it.kind == "call" {
  bubble(it.text)
} else {
  box(width: 13mm, height: 13mm, radius: 50%, fill: ink, align(center + horizon, display(if it.text.clusters().len() > 2 { 14pt } else { 17pt }, fill: white, it.text)))
}

#let pictures(all, width) = grid(columns: all.len(), column-gutter: 3mm, align: horizon, ..all.map(it => one-picture(it, width)))
