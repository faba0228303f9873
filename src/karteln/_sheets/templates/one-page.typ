// For pages whose content the engine deals: now and then it is too tall, and must not spill over.

// `draw(height)` lays out at that height, or at its natural one for `auto`.
#let shrunk-to-fit(draw) = block(height: 1fr, width: 100%, layout(room => {
  let tall(factor) = measure(draw(auto), width: room.width / factor).height * factor
  let factor = range(100, 50, step: -3).map(n => n / 100).find(factor => tall(factor) <= room.height)
  assert(factor != none, message: "too much for one page")
  place(scale(factor * 100%, origin: top + left, block(width: room.width / factor, draw(room.height / factor))))
}))
