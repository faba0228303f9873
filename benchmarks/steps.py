"""How long a step of an example deal takes to draw, with the CPU slowed four times."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.hosting import SITE, chromium, hosted
from karteln._games import GAMES

SLOWED = 4
AIM = 50  # ms
ROUNDS = 3
# The button, and the milliseconds between two taps on it.
PACES = {"Reading": (".k-next", 500), "In a hurry": (".k-next", 100), "Going back": (".k-back", 500)}

# From a tap just before a frame, to the first task after that frame has been painted.
STEP_THROUGH = """async ([selector, pause]) => {
    const button = document.querySelector(selector), times = [];
    if (button.ariaDisabled === 'true') document.querySelector('.k-last').click();
    while (button.ariaDisabled !== 'true') {
        await new Promise((done) => setTimeout(done, pause));
        await new Promise(requestAnimationFrame);
        const start = performance.now(), { port1, port2 } = new MessageChannel();
        button.click();
        await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
        times.push(performance.now() - start);
    }
    return times;
}"""

# The least that a step can be. It shows how much of a timing is the machine's.
COUNTER = """<p>0</p>
<button onclick="this.ariaDisabled = ++document.querySelector('p').textContent >= 40">
Next</button>"""


def _row(pace: str, subject: str, rounds: list[list[float]]) -> str:
    times = [time for timed in rounds for time in timed]
    # A step that is slow in itself is slow in every round, and a hiccup of the machine's is not.
    slowest = max(map(min, zip(*rounds, strict=True)))
    timings = (statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times))
    cells = " | ".join(f"{time:.0f} ms" for time in timings)
    within = statistics.mean(time <= AIM for time in times)
    return f"| {pace} | {subject} | {len(rounds[0])} | {cells} | {within:.0%} | {slowest:.0f} ms |"


def _step_through_deals(page: Page, site_url: str, game: str, selector: str, pause: int) -> list[float]:
    times = []
    for path in sorted(SITE.glob(f"en/{game}/deals/*.html")):
        if path.stem != "index":
            page.goto(site_url + path.relative_to(SITE).as_posix())
            times += page.evaluate(STEP_THROUGH, [selector, pause])
    return times


def _step_through_counter(page: Page, pause: int) -> list[float]:
    page.goto("about:blank")
    page.set_content(COUNTER)
    return list(page.evaluate(STEP_THROUGH, ["button", pause]))


def table() -> Iterator[str]:
    yield f"| Pace | Game | Steps | Median | p95 | Longest | Within {AIM} ms | Slowest at its best |"
    yield "|---|---|--:|--:|--:|--:|--:|--:|"
    with hosted(SITE) as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 768, "height": 1024})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        for pace, (selector, pause) in PACES.items():
            for game in GAMES:
                rounds = [_step_through_deals(page, host.url, game, selector, pause) for _ in range(ROUNDS)]
                yield _row(pace, game, rounds)
            yield _row(pace, "a bare counter", [_step_through_counter(page, pause) for _ in range(ROUNDS)])
