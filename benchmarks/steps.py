"""How long a step of an example deal takes to draw, with the CPU slowed four times."""

import statistics
from collections.abc import Iterator

from benchmarks.hosting import SITE, chromium, hosted
from karteln._games import GAMES

SLOWED = 4
AIM = 50  # ms
# The milliseconds between two taps. A card glides for 380, so in a hurry the last ones are still moving.
PACES = {"Reading": 500, "In a hurry": 100}

# From a tap just before a frame, to the first task after that frame has been painted.
STEP_THROUGH = """async (pause) => {
    const next = document.querySelector('.k-next'), times = [];
    while (next.ariaDisabled !== 'true') {
        await new Promise((done) => setTimeout(done, pause));
        await new Promise(requestAnimationFrame);
        const start = performance.now(), { port1, port2 } = new MessageChannel();
        next.click();
        await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
        times.push(performance.now() - start);
    }
    return times;
}"""

# The least that a step can be. It shows how much of a timing is the machine's.
COUNTER = """<p>0</p>
<button class="k-next" onclick="this.ariaDisabled = ++document.querySelector('p').textContent >= 40">
Next</button>"""


def _row(pace: str, subject: str, times: list[float]) -> str:
    timings = (statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times))
    cells = " | ".join(f"{time:.0f} ms" for time in timings)
    within = statistics.mean(time <= AIM for time in times)
    return f"| {pace} | {subject} | {len(times)} | {cells} | {within:.0%} |"


def table() -> Iterator[str]:
    yield f"| Pace | Game | Steps | Median | p95 | Longest | Within {AIM} ms |"
    yield "|---|---|--:|--:|--:|--:|--:|"
    with hosted(SITE) as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 768, "height": 1024})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        for pace, pause in PACES.items():
            for game in GAMES:
                times = []
                for path in sorted(SITE.glob(f"en/{game}/deals/*.html")):
                    if path.stem != "index":
                        page.goto(host.url + path.relative_to(SITE).as_posix())
                        times += page.evaluate(STEP_THROUGH, pause)
                yield _row(pace, game, times)
            page.goto("about:blank")
            page.set_content(COUNTER)
            yield _row(pace, "a bare counter", page.evaluate(STEP_THROUGH, pause))
