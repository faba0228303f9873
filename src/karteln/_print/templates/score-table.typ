// A row for each deal, and a column for each player.

#import "/style.typ": *

#let draw(data) = sheet(title: data.title, subtitle: data.note, block(height: 1fr, {
  let blanks = ([],) * (data.heads.len() + data.players)
  table(
    columns: (21mm,) + (24mm,) * data.heads.len() + (1fr,) * data.players,
    rows: (20mm,) + (8mm,) * data.examples.len() + (1fr,) * data.deals + (1.2fr,),
    align: center + horizon,
    table.header(
      ..(data.words.deal, ..data.heads).map(head => fit(strong(head))),
      ..(table.cell(align: top + left, text(size: 9pt, fill: soft, words.name)),) * data.players,
    ),
    table.hline(stroke: 1.4pt + ink),
    ..for row in data.examples { (data.words.example, ..row).map(cell => fit(emph(text(fill: soft, cell)))) },
    ..for deal in range(1, data.deals + 1) { (display(14pt, str(deal)), ..blanks) },
    table.hline(stroke: 1.4pt + ink),
    table.cell(colspan: 1 + data.heads.len(), fit(strong(data.words.total))),
  )
}))
