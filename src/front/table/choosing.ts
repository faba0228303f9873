type WithCards = { cards: string[] };

/** The cards that are picked after one more tap. A second tap puts a card back. */
export function pickedAfter(offers: WithCards[], picked: string[], card: string) {
  if (picked.includes(card)) return picked.filter((other) => other !== card);
  const size = offers.find((offer) => offer.cards.includes(card))?.cards.length ?? 1;
  return [...picked, card].slice(-size);
}

/** The moves with just these cards. A wild card comes with all its names. */
export function offersWith<Offer extends WithCards>(offers: Offer[], picked: string[]) {
  if (picked.length === 0) return [];
  return offers.filter(({ cards }) => cards.length === picked.length && cards.every((card) => picked.includes(card)));
}

export const callsAmong = <Offer extends WithCards>(offers: Offer[]) =>
  offers.filter(({ cards }) => cards.length === 0);
