// A lesson's plan. Its list of what to print finds the page numbers of the handouts that follow.

#import "/style.typ": *
#import "/prose.typ": prose
#import "/task.typ": tasks

#let handouts(data) = context {
  let starts = (1, ..query(<handout>).map(mark => mark.location().page()), counter(page).final().first() + 1)
  let pages(index) = {
    let (first, last) = (starts.at(index), starts.at(index + 1) - 1)
    if first == last [#first] else [#first–#last]
  }
  block(breakable: false, table(
    columns: (auto, auto, 1fr),
    stroke: (bottom: hairline, rest: none),
    inset: (left: 0mm, right: 5mm, y: 1.4mm),
    table.header(..data.columns.map(strong)),
    ..for (index, it) in data.handouts.enumerate() { (strong(pages(index)), it.name, it.copies) },
  ))
  data.printing
}

// A page for getting ready, a page to hold during the lesson, a page for all else, and a page of answers.
// The timed plan is the section that has headings of its own.
#let four-pages(blocks) = {
  let start = blocks.position(it => it.level == 3) - 1
  let end = start + 1 + blocks.slice(start + 1).position(it => it.level == 2)
  let answers = blocks.position(it => it.kind == "ticket") - 1
  (blocks.slice(0, start), blocks.slice(start, end), blocks.slice(end, answers), blocks.slice(answers))
}

#let draw(data) = {
  show: sheet.with(title: data.title)
  set text(size: 11pt)
  set par(leading: 0.55em, spacing: 0.9em)
  show heading.where(level: 3): set text(size: 12pt)
  let key(all) = block(above: 4mm, below: 3mm, tasks(all, solved: true, gap: 0mm, width: 10mm))
  let own = (handouts: _ => handouts(data), ticket: _ => key(data.ticket), homework: _ => key(data.homework))
  four-pages(data.blocks).map(blocks => squeeze(prose(blocks, own: own))).join(pagebreak())
}
