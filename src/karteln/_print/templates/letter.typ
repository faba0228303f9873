// A letter, with room for the date and a signature.

#import "/style.typ": *
#import "/prose.typ": prose

#let draw(data) = {
  show: sheet.with(title: data.title)
  set text(size: 12pt)
  set par(leading: 0.75em, spacing: 1.4em)
  pad(x: 8mm, {
    block(below: 14mm)[#data.class #write-line(width: 35mm) #h(1fr) #words.date #write-line(width: 40mm)]
    prose(data.blocks)
    v(10mm)
    write-line(width: 80mm)
  })
}
