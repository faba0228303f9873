"""Measures whether a widget fits on one screen, can be hit with a finger, and stays in its place."""

from karteln._course.stages import PATHS
from tests.course.stages import stages_of

SIZES = [(360, 740), (768, 1024), (1366, 768)]

# `faults(parts)` tells what is wrong with the widget as it is now. The parts must share one screen.
RULER = """
window.boxes = (css) => [...document.querySelectorAll(css)].map((part) => part.getBoundingClientRect());
window.settled = async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
};
window.faults = (parts) => {
    const found = [];
    const all = boxes(parts).filter(({ height }) => height > 0);
    const height = Math.max(...all.map((box) => box.bottom)) - Math.min(...all.map((box) => box.top));
    if (!(height > 0 && height <= innerHeight)) found.push(`${Math.ceil(height)} px tall`);
    if (document.documentElement.scrollWidth > innerWidth) found.push('scrolls sideways');
    const [felt] = boxes('.k-felt');
    if (boxes('.k-slot, .k-bubble').some(({ left, right }) => left < felt.left || right > felt.right + 0.5))
        found.push('sticks out of the table');
    const targets = boxes('.k-slot[role=button]');
    for (const [index, card] of targets.entries()) {
        // What a later card covers cannot be tapped.
        const later = targets.slice(index + 1);
        const beside = later.filter(({ top }) => Math.abs(top - card.top) < 1);
        const below = later.filter(({ left, top }) => Math.abs(left - card.left) < 1 && top > card.top);
        const width = Math.min(card.width, ...beside.map(({ left }) => Math.abs(left - card.left)));
        const depth = Math.min(card.height, ...below.map(({ top }) => top - card.top));
        if (Math.min(width, depth) < 43.9) found.push(`a card of ${width} by ${depth} px`);
    }
    return found;
};
"""

# At the last step the scoring appears, and pushes down what follows it.
WALKTHROUGH = """async () => {
    await settled();
    const [slider, next] = ['.k-controls input', '.k-next'].map((css) => document.querySelector(css));
    const place = (css) => boxes(css).map(({ left, top }) => [left, top + scrollY].map(Math.round)).join();
    await document.querySelector('.k-first').click();
    // Until the table is in view, the controls wait at the foot of the screen.
    document.querySelector('.k-felt').scrollIntoView();
    const steady = ['.k-felt', '.k-name', '.k-next', '.k-exits', 'footer'].map((css) => [css, place(css)]);
    const found = [];
    for (let step = 0; step <= slider.max; step++, await next.click()) {
        const asks = document.querySelector('.k-pause .k-advice');
        found.push(...faults(`.k-felt, .k-controls, ${asks ? '.k-pause' : '.k-narration'}`));
        for (const [css, start] of steady.slice(0, document.querySelector('.k-scoring') ? 3 : 5))
            if (place(css) !== start) found.push(`${css} jumps`);
    }
    return found;
}"""

MATCH = "faults('.k-felt, .k-news, .k-actions')"

# The words that introduce a stage may scroll away once it is answered.
EXERCISES = """async (stages) => {
    await settled();
    const found = [];
    for (const [name, clicks] of stages) {
        const shown = new Promise((done) => addEventListener('hashchange', done, { once: true }));
        location.hash = name;
        await shown;
        await new Promise(setTimeout);
        found.push(...faults('.k-lead, .k-felt, .k-choices').map((fault) => `${name} asks: ${fault}`));
        for (const css of clicks) {
            await document.querySelector(css).click();
            found.push(...faults('.k-prompt, .k-felt, .k-response').map((fault) => `${name}: ${fault}`));
        }
        if (!document.querySelector('[data-solved]')) found.push(`${name} is not solved`);
    }
    return found;
}"""


def open_page(visit, path):
    """With a mouse, which needs as much room as a finger."""
    return visit(path, prepare=lambda context: context.add_init_script(RULER), reduced_motion="reduce")


def on_each_screen(page, name, script, argument=None, sizes=SIZES):
    found = set()
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found |= {f"{name}, {width} px: {fault}" for fault in page.evaluate(script, argument)}
    return sorted(found)


def clicks_for(question):
    """The wrong answer with the longest reason, and then the way through the first right one."""

    def clicks(option):
        taps = [f'[role=button][data-card="{tap}"], [role=button][data-place="{tap}"]' for tap in option.taps]
        return taps or [f'[data-answer="{question.options.index(option)}"]']

    wrong = [option for option in question.options if not option.right]
    right = [option for option in question.options if option.right][: None if question.all_found else 1]
    longest = sorted(wrong, key=lambda option: len(option.reason))[-1:]
    found = [css for option in longest + right for css in clicks(option)]
    found += ["[data-action=that-is-all]"] * bool(question.all_found)
    found += ["[data-action=step-on]"] * len(right[-1].playout[1:])
    return found + (clicks_for(right[-1].then) if right[-1].then else [])


def faults_of_exercises(visit, edition_url, language, sizes):
    page, found = open_page(visit, "index.html"), []
    for path in PATHS:
        page.goto(f"{edition_url}course/{path}.html")
        stages = [[stage.name, clicks_for(stage.question)] for stage in stages_of(path, language)]
        found += on_each_screen(page, path, EXERCISES, stages, sizes)
    return found
