"""How long a step of an example deal takes to draw, with the CPU slowed four times."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.hosting import SITE, chromium, hosted
from karteln._games import GAMES

SLOWED = 4
AIM = 50  # ms
ROUNDS = 3
SUSPECTS = 5  # the slowest steps of each row, which are timed again
RETIMINGS = 9
RUN_UP = 3  # steps before one that is timed again


class Pace(NamedTuple):
    name: str
    way: int  # 1 for Next, -1 for Back
    pause: int  # ms between two taps


class Step(NamedTuple):
    url: str
    start: int  # the step on show before the tap


PACES = (Pace("Reading", 1, 500), Pace("In a hurry", 1, 100), Pace("Going back", -1, 500))

# From a tap just before a frame, to the first task after that frame has been painted.
TAP = """async ([way, pause, taps]) => {
    const button = document.querySelector(way > 0 ? '.k-next' : '.k-back'), times = [];
    while (times.length < taps) {
        await new Promise((done) => setTimeout(done, pause));
        await new Promise(requestAnimationFrame);
        if (button.ariaDisabled === 'true') throw Error('There is no such step.');
        const start = performance.now(), { port1, port2 } = new MessageChannel();
        button.click();
        await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
        times.push(performance.now() - start);
    }
    return times;
}"""

# The least that a step can be. It shows how much of a timing is the machine's.
COUNTER = """<p>0</p>
<button class="k-next k-back" onclick="document.querySelector('p').textContent++">Next</button>"""
COUNTER_TAPS = 40


def _starts(page: Page, url: str, pace: Pace) -> range:
    """The steps of a deal from which a reader at this pace taps on, in order."""
    page.goto(url)
    last = int(page.locator(".k-controls input").evaluate("(slider) => slider.max"))
    return range(last) if pace.way > 0 else range(last, 0, -1)


def _walk(page: Page, url: str, starts: range, pace: Pace) -> list[float]:
    page.goto("about:blank")  # or a change of step alone would not load the page afresh
    page.goto(f"{url}#step-{starts[0]}" if starts[0] else url)
    return list(page.evaluate(TAP, [pace.way, pace.pause, len(starts)]))


def _retime(page: Page, step: Step, starts: range, pace: Pace) -> float:
    position = starts.index(step.start)
    run_up = starts[max(0, position - RUN_UP) : position + 1]
    return statistics.median(_walk(page, step.url, run_up, pace)[-1] for _ in range(RETIMINGS))


def _row(pace: Pace, subject: str, times: list[float], slowest: str) -> str:
    timings = (statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times))
    cells = " | ".join(f"{time:.0f} ms" for time in timings)
    within = statistics.mean(time <= AIM for time in times)
    return f"| {pace.name} | {subject} | {len(times) // ROUNDS} | {cells} | {within:.0%} | {slowest} |"


def _game_row(page: Page, site_url: str, game: str, pace: Pace) -> str:
    paths = [path for path in sorted(SITE.glob(f"en/{game}/deals/*.html")) if path.stem != "index"]
    names = {site_url + path.relative_to(SITE).as_posix(): path.stem for path in paths}
    deals = {url: _starts(page, url, pace) for url in names}
    times: dict[Step, list[float]] = {}
    for _ in range(ROUNDS):
        for url, starts in deals.items():
            for start, time in zip(starts, _walk(page, url, starts, pace), strict=True):
                times.setdefault(Step(url, start), []).append(time)
    # A step that is slow in itself is slow when timed again, and a hiccup of the machine's is not.
    suspects = sorted(times, key=lambda step: statistics.median(times[step]))[-SUSPECTS:]
    time, step = max((_retime(page, step, deals[step.url], pace), step) for step in suspects)
    slowest = f"{time:.0f} ms (`{names[step.url]}`, to step {step.start + pace.way})"
    return _row(pace, game, [time for timed in times.values() for time in timed], slowest)


def _counter_row(page: Page, pace: Pace) -> str:
    page.goto("about:blank")
    page.set_content(COUNTER)
    return _row(pace, "a bare counter", page.evaluate(TAP, [pace.way, pace.pause, COUNTER_TAPS * ROUNDS]), "")


def table() -> Iterator[str]:
    yield f"| Pace | Game | Steps | Median | p95 | Longest | Within {AIM} ms | Slowest step |"
    yield "|---|---|--:|--:|--:|--:|--:|---|"
    with hosted(SITE) as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 768, "height": 1024})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        for pace in PACES:
            for game in GAMES:
                yield _game_row(page, host.url, game, pace)
            yield _counter_row(page, pace)
