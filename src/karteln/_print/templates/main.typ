// Joins the parts of a sheet. Without a date, the same sources give the same bytes.

#import "/style.typ": book

#let whole = json(bytes(sys.inputs.sheet))
#set document(title: whole.title, author: "Karteln", date: none)
#show: book

#for part in whole.parts {
  import "/" + part.template + ".typ": draw
  pagebreak(weak: true)
  draw(part.data)
}
