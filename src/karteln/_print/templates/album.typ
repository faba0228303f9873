// All the art, a picture to a page. typst stores such a page once in a PDF, but an SVG each time that it is drawn.

#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#json("/album.json").map(name => image("/art/" + name + ".svg")).join(pagebreak())
