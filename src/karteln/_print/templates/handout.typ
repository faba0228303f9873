// Marks the page on which a lesson's next handout starts.

#let draw(data) = [#metadata(none) <handout>]
