// A page of the book as running text, for a plan that is no lesson.

#import "/style.typ": *
#import "/prose.typ": prose

#let draw(data) = sheet(title: data.title, {
  set text(size: 10.5pt)
  set par(leading: 0.55em, spacing: 0.9em)
  show heading.where(level: 3): set text(size: 12pt)
  show grid: set par(spacing: 0.55em)
  prose(data.blocks)
})
