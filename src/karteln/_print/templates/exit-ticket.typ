// Two tickets to a page, with one cut between them.

#import "/style.typ": *
#import "/pictures.typ": icon
#import "/task.typ": tasks

#let ticket(data) = block(height: 100%, {
  block(below: 4mm)[#display(16pt, fill: red, data.title) #h(8mm) #words.name #write-line()]
  unscaled(data.title, tasks(data.tasks))
  block(above: 0mm, grid(
    columns: (1fr, auto, auto),
    column-gutter: 4mm,
    align: horizon,
    credit, data.feeling, ("happy", "unsure", "sad").map(face => icon(face, 9mm)).join(h(4mm)),
  ))
})

#let draw(data) = page(margin: 0mm, {
  place(horizon, line(length: 100%, stroke: dashed))
  grid(rows: (1fr, 1fr), columns: 1fr, inset: (x: 15mm, y: 6mm), ticket(data), ticket(data))
})
