// A block of tokens for each player. They are square, so that one cut serves two and none looks like a coin.
// Their frames and dots tell them apart without colour.

#import "/style.typ": *

#let token(value) = block(
  width: 100%,
  height: 100%,
  radius: 2mm,
  stroke: value * 0.35pt + ink,
  align(center + horizon, stack(
    spacing: 3mm,
    display(28pt, str(value)),
    grid(columns: calc.min(value, 5), gutter: 1.2mm, ..(circle(radius: 1.2mm, fill: ink),) * value),
  )),
)

#let draw(data) = sheet(title: data.title, subtitle: data.note, for _ in range(data.players) {
  block(spacing: 0mm, grid(
    columns: (1fr,) * calc.ceil(data.values.len() / 2),
    rows: 33mm,
    inset: 3mm,
    stroke: dashed,
    ..data.values.map(token),
  ))
  v(1fr)
})
