from tests.games.hooks import UsualHooks


class Hooks(UsualHooks):
    def lying(self, deal):
        return deal.start if deal.phase in ("doubling", "auction") else ()

    def held_in_sight(self, deal, viewer):
        return deal.setup.hands[viewer][:3] if deal.phase == "doubling" else deal.hands[viewer]

    def check_the_end(self, deal):
        assert sum(deal.outcome.points) == deal.setup.stock - deal.outcome.stock
