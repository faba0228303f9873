import pytest

HELPERS = """
window.one = (css) => document.querySelector(css);
window.corners = () => Object.fromEntries([...document.querySelectorAll('[data-card]')].map((card) => {
    const { left, top } = card.getBoundingClientRect(), table = one('.k-table').getBoundingClientRect();
    return [card.dataset.card, [left - table.left, top - table.top]];
}));
window.holdGlides = (share) => {
    for (const glide of document.getAnimations()) {
        glide.pause();
        glide.currentTime = glide.effect.getTiming().duration * share;
    }
};
"""


@pytest.fixture
def open_deal(visit):
    def opened(path):
        return visit(
            path, prepare=lambda context: context.add_init_script(HELPERS), reduced_motion="no-preference"
        )

    return opened


@pytest.mark.parametrize("share", [1, 0.3], ids=["at rest", "gliding"])
@pytest.mark.parametrize(
    "deal", ["unteransetzen/deals/talon.html#step-1", "wallachen/deals/auction.html#step-8"]
)
def test_every_card_sets_off_from_where_it_is(open_deal, deal, share):
    page = open_deal(deal)
    before, start, end = page.evaluate(
        """async (share) => {
            await document.fonts.ready;
            one('.k-next').click();
            await null;
            holdGlides(share);
            const before = corners(), earlier = document.getAnimations();
            one('.k-next').click();
            await null;
            for (const glide of document.getAnimations()) if (!earlier.includes(glide)) glide.pause();
            const start = corners();
            for (const glide of document.getAnimations()) glide.finish();
            return [before, start, corners()];
        }""",
        share,
    )
    stayed = [card for card in before if card in end]
    assert any(abs(end[card][1] - before[card][1]) > 40 for card in stayed)
    for card in stayed:
        assert start[card] == pytest.approx(before[card], abs=3), card


def test_cards_glide_faster_for_a_reader_in_a_hurry(open_deal):
    page = open_deal("unteransetzen/deals/talon.html")
    first, second = page.evaluate("""async () => {
        performance.now = () => 0;
        const durations = [];
        for (const _ of [1, 2]) {
            one('.k-next').click();
            await null;
            durations.push(document.getAnimations().at(-1).effect.getTiming().duration);
        }
        return durations;
    }""")
    assert second < first / 2
