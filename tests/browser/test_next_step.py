"""The steps on either side are prepared ahead. A reader must not be able to tell, except by its speed."""

import pytest
from playwright.sync_api import expect

DEALS = ["unteransetzen/deals/talon", "bieten/deals/di-grian", "wallachen/deals/auction"]

HELPERS = """
window.one = (css) => document.querySelector(css);
window.jumpTo = (step) => {
    one('.k-controls input').value = step;
    one('.k-controls input').dispatchEvent(new Event('input'));
};
// The twin on which a step is tried out comes and goes.
window.prepared = () => new Promise((done) => {
    new MutationObserver((_, observer) => done(observer.disconnect()))
        .observe(one('.k-felt'), { childList: true });
});
window.described = (node) => node.data ?? [
    node.tagName,
    [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
    Boolean(node.onclick),
    [...node.childNodes].map(described),
];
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
    def opened(path, motion):
        return visit(path, prepare=lambda context: context.add_init_script(HELPERS), reduced_motion=motion)

    return opened


@pytest.mark.parametrize(("deal", "eyes"), [(DEALS[0], 2), (DEALS[1], 0), (DEALS[1], 2), (DEALS[2], 0)])
def test_a_prepared_step_is_the_step_that_a_jump_draws(open_deal, deal, eyes):
    page = open_deal(f"{deal}.html", "reduce")
    page.get_by_role("combobox").select_option(index=eyes)
    stepped, jumped = page.evaluate("""async () => {
        const last = Number(one('.k-controls input').max), stepped = [], jumped = [];
        one('.k-next').click();
        for (let step = 1; step < last; step++) {
            const before = JSON.stringify(described(one('.k-felt')));
            await prepared();
            if (JSON.stringify(described(one('.k-felt'))) !== before) throw Error('Preparing showed.');
            one('.k-next').click();
            stepped.push(described(one('.k-felt')));
        }
        for (let step = 2; step <= last; step++) {
            jumpTo(step > last / 2 ? 0 : last);
            jumpTo(step);
            jumped.push(described(one('.k-felt')));
        }
        return [stepped, jumped];
    }""")
    assert len(stepped) > 10
    assert stepped == jumped


def test_a_reader_who_turns_round_gets_the_right_step_without_any_measuring(open_deal):
    page = open_deal(f"{DEALS[2]}.html#step-12", "no-preference")
    stepped, jumped, measured = page.evaluate("""async () => {
        const table = async () => {
            await null;
            await Promise.all(document.getAnimations().map((glide) => (glide.finish(), glide.finished)));
            await new Promise(requestAnimationFrame);
            return described(one('.k-table'));
        };
        let measurings = 0;
        const { get } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'offsetLeft');
        Object.defineProperty(HTMLElement.prototype, 'offsetLeft', { get() {
            measurings += this.matches('[data-card]');
            return get.call(this);
        } });
        let rehearsals = 0;
        const stepped = [], jumped = [], measured = [];
        await document.fonts.ready;
        one('.k-next').click();
        new MutationObserver((changes) => {
            rehearsals += changes.filter(({ addedNodes }) => addedNodes.length).length;
        }).observe(one('.k-felt'), { childList: true });
        for (const button of ['.k-back', '.k-back', '.k-next', '.k-next']) {
            while (rehearsals < 2) {
                await Promise.race([prepared(), new Promise((_, fail) => setTimeout(fail, 20000))]);
            }
            measurings = 0;
            one(button).click();
            await null;
            measured.push(measurings);
            rehearsals = 0;
            stepped.push(await table());
        }
        for (const step of [12, 11, 12, 13]) {
            jumpTo(0);
            await table();
            jumpTo(step);
            jumped.push(await table());
        }
        return [stepped, jumped, measured];
    }""")
    assert stepped == jumped
    assert measured == [0, 0, 0, 0]


def test_a_prepared_step_is_dropped_when_the_reader_changes_the_faces(open_deal):
    page = open_deal("bieten/deals/di-grian.html#step-3", "reduce")
    pictures = page.evaluate("""async () => {
        one('.k-next').click();
        await prepared();
        one('.k-faces').click();
        one('.k-next').click();
        return [...document.querySelectorAll('.k-face img')].map(({ src }) => src.split('/').at(-2));
    }""")
    assert set(pictures) == {"french"}


@pytest.mark.parametrize("ahead", [True, False], ids=["prepared", "unprepared"])
@pytest.mark.parametrize("share", [1, 0.3], ids=["at rest", "gliding"])
@pytest.mark.parametrize("deal", ["unteransetzen/deals/talon.html#step-1", f"{DEALS[2]}.html#step-8"])
def test_every_card_sets_off_from_where_it_is(open_deal, deal, share, ahead):
    page = open_deal(deal, "no-preference")
    before, start, end = page.evaluate(
        """async ([share, ahead]) => {
            await document.fonts.ready;
            one('.k-next').click();
            await null;
            holdGlides(share);
            if (ahead) await prepared();
            const before = corners(), earlier = document.getAnimations();
            one('.k-next').click();
            await null;
            for (const glide of document.getAnimations()) if (!earlier.includes(glide)) glide.pause();
            const start = corners();
            for (const glide of document.getAnimations()) glide.finish();
            return [before, start, corners()];
        }""",
        [share, ahead],
    )
    stayed = [card for card in before if card in end]
    assert any(abs(end[card][1] - before[card][1]) > 40 for card in stayed)
    for card in stayed:
        assert start[card] == pytest.approx(before[card], abs=3), card


def test_cards_glide_faster_for_a_reader_in_a_hurry(open_deal):
    page = open_deal("unteransetzen/deals/talon.html", "no-preference")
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


def test_cards_that_wait_to_be_dealt_are_neither_seen_nor_heard_nor_in_the_way(open_deal):
    page = open_deal("wallachen/deals/kontra.html#step-2", "reduce")
    table, waiting = page.locator(".k-table"), page.locator(".k-waiting")
    expect(waiting).to_have_count(21)
    page.evaluate("document.fonts.ready")
    places, heard = page.evaluate("corners()"), table.aria_snapshot()
    noticed = waiting.evaluate_all("""(cards) => cards.filter((card) => {
        const { left, top } = card.getBoundingClientRect();
        return card.checkVisibility({ opacityProperty: true })
            || document.elementsFromPoint(left + 9, top + 9).includes(card);
    }).length""")
    waiting.evaluate_all("(cards) => cards.forEach((card) => card.remove())")
    assert noticed == 0
    assert table.aria_snapshot() == heard
    assert page.evaluate("corners()") == places


@pytest.mark.parametrize("eyes", [0, 2])
@pytest.mark.parametrize(("button", "step", "kept"), [(".k-next", 3, 21), (".k-back", 1, 0)])
@pytest.mark.parametrize("came_from", [1, 3])
def test_waiting_cards_are_dealt_by_next_and_dropped_by_back(open_deal, came_from, button, step, kept, eyes):
    page = open_deal(f"wallachen/deals/kontra.html#step-{came_from}", "reduce")
    page.get_by_role("combobox").select_option(index=eyes)
    stepped, jumped, on_table = page.evaluate(
        """async ([button, step]) => {
            jumpTo(2);
            await prepared();
            await prepared();
            const waiting = [...document.querySelectorAll('.k-waiting')];
            if (waiting.length === 0) throw Error('No card is waiting.');
            one(button).click();
            const stepped = described(one('.k-table'));
            const onTable = waiting.filter((card) => card.isConnected).length;
            jumpTo(20);
            jumpTo(step);
            return [stepped, described(one('.k-table')), onTable];
        }""",
        [button, step],
    )
    assert stepped == jumped
    assert on_table == kept
