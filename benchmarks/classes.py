"""The page "My class" with ten classes of 40 and 40 sets of 20 tasks each, with the CPU slowed four times."""

import json
import statistics
import subprocess
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.hosting import SITE, chromium, hosted
from benchmarks.steps import SLOWED
from karteln._site.building import project_root

RUNS = 7

# To the first task after the next frame has been painted.
PAINTED = """new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
}))"""
OPENING = f"""window.opened = new Promise((done) => new MutationObserver(() => {{
    if (document.querySelector('.class-grid')) {PAINTED}.then(() => done(performance.now()));
}}).observe(document, {{ childList: true, subtree: true }}))"""
CHOOSING = f"""async (menu, index) => {{
    const start = performance.now();
    menu.selectedIndex = index;
    menu.dispatchEvent(new Event('change'));
    await {PAINTED};
    return performance.now() - start;
}}"""
ENTERING = f"""async (form) => {{
    const start = performance.now();
    form.requestSubmit();
    await {PAINTED};
    return performance.now() - start;
}}"""


def store_a_year(page: Page, classes: int, children: int, sets: int, tasks: int) -> list[str]:
    """On the class's page. Gives each child's code for the first ready-made set."""
    making = ["npx", "tsx", "benchmarks/a_year.ts", *map(str, (classes, children, sets, tasks))]
    catalogue = page.locator("[data-app=class] > script").text_content()
    made = json.loads(subprocess.check_output(making, input=catalogue, cwd=project_root(), text=True))
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", made["texts"])
    return list(made["codes"])


def _opening(page: Page) -> float:
    page.reload()
    return float(page.evaluate("opened"))


def _entering(page: Page, code: str) -> float:
    page.locator(".class-typing input").fill(code)
    time = page.locator(".class-typing").evaluate(ENTERING)
    page.locator("[data-is=taken]").wait_for()
    return float(time)


def table() -> Iterator[str]:
    with hosted(SITE) as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 1024, "height": 768})
        page.goto(f"{host.url}de/teachers/class.html")
        codes = store_a_year(page, classes=10, children=40, sets=40, tasks=20)
        stored = page.evaluate("Object.entries(localStorage).flat().join('').length")
        page.add_init_script(OPENING)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        classes, sets = page.locator(".class-menu select").first, page.locator(".class-menu select").last
        times = {
            "Opening the page, up to the grid of all sets": [_opening(page) for _ in range(RUNS)],
            "Another class": [classes.evaluate(CHOOSING, run + 1) for run in range(RUNS)],
            "Another set": [sets.evaluate(CHOOSING, run + 1) for run in range(RUNS)],
        }
        sets.select_option(index=0)
        page.locator(".class-tabs input").nth(1).click()
        times["Entering a code"] = [_entering(page, code) for code in codes[:RUNS]]
        yield "| Step | Median | Longest |"
        yield "|---|--:|--:|"
        for step, each in times.items():
            yield f"| {step} | {statistics.median(each):.0f} ms | {max(each):.0f} ms |"
        yield ""
        yield f"Stored: {stored / 1e6:.2f} million characters. Engines started: {len(page.workers)}."
