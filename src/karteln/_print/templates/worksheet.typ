// A worksheet or its key. It runs on to a further page rather than shrink its cards.

#import "/style.typ": *
#import "/task.typ": tasks

#let draw(data) = {
  show: sheet.with(title: data.title, subtitle: data.subtitle, name-line: not data.solved)
  tasks(data.tasks, solved: data.solved)
}
