// One page that needs only a pencil. The code at its foot is for those who have a device and want more.

#import "/style.typ": *
#import "/pictures.typ": icon
#import "/prose.typ": prose
#import "/station.typ": code
#import "/task.typ": tasks

#let draw(data) = page(margin: (x: 15mm, top: 10mm, bottom: 18mm), footer: footer, unscaled(data.title, {
  block(below: 5mm)[#display(20pt, fill: red, data.title) #h(8mm) #words.name #write-line()]
  tasks(data.tasks)
  panel(above: 0mm, grid(
    columns: (auto, 1fr) + if data.link.code != none { (auto,) },
    column-gutter: 4mm,
    align: horizon,
    icon("house", 12mm),
    {
      text(size: 12.5pt, prose(data.together))
      text(size: 9pt)[#data.extra #if data.link.code == none { data.link.by_number } else { data.link.address }]
    },
    ..if data.link.code != none { (code(data.link, 24mm),) },
  ))
}))
