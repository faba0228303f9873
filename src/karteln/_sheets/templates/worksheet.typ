// A worksheet or its key, always on one page.

#import "/style.typ": *
#import "/one-page.typ": shrunk-to-fit
#import "/task.typ": tasks

#let draw(data) = {
  show: sheet.with(title: data.title, subtitle: data.subtitle, name-line: not data.solved)
  shrunk-to-fit(height => tasks(data.tasks, solved: data.solved, height: height))
}
