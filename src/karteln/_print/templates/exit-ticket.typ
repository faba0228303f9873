// Two tickets to a page, with one cut between them.

#import "/style.typ": *
#import "/task.typ": tasks

#let ticket(data) = block(height: 100%, {
  block(below: 5mm)[#display(16pt, fill: red, data.title) #h(8mm) #words.name #write-line()]
  squeeze(tasks(data.tasks))
  block(above: 1mm, footer)
})

#let draw(data) = page(margin: 0mm, {
  place(horizon, line(length: 100%, stroke: dashed))
  grid(rows: (1fr, 1fr), columns: 1fr, inset: (x: 15mm, y: 8mm), ticket(data), ticket(data))
})
