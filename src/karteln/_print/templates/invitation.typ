// An invitation in large print, for a child to fill in and colour. Its lower part is the reply.

#import "/style.typ": *

#let option(label) = box[#tick-box() #h(1mm) #label]

#let draw(data) = page(margin: (x: 18mm, top: 14mm, bottom: 18mm), footer: footer, {
  let said = data.words
  set text(size: 18pt)
  set par(leading: 0.5em, spacing: 5mm)
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: horizon,
    heading(level: 1, text(size: 32pt, said.title)),
    ("EU", "GO", "HK", "SA").map(name => card(name, width: 21mm)).join(h(1.5mm)),
  )
  par[#said.dear #write-line(width: 90mm),]
  par(said.text)
  par(said.ask)
  par(said.recording)
  par[*#said.day* #write-line() #h(3mm) *#said.from* #write-line(width: 25mm) *#said.until* #write-line(width: 25mm)]
  par[*#said.place* #write-line()]
  par[#said.yours #write-line()]
  v(1fr)
  line(length: 100%, stroke: dashed)
  par[*#said.reply* #write-line(width: 45mm)]
  par[#words.name #write-line()]
  par((said.coming, said.not-coming).map(option).join(h(8mm)))
  par[#said.know #h(3mm) #data.games.map(option).join(h(4mm))]
  par[#said.need #write-line()]
})
