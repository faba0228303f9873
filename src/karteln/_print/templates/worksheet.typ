// A worksheet or its key, always on one page.

#import "/style.typ": *
#import "/task.typ": tasks

#let draw(data) = {
  show: sheet.with(title: data.title, subtitle: data.subtitle, name-line: not data.solved)
  squeeze(tasks(data.tasks, solved: data.solved))
}
