from playwright.sync_api import expect

from karteln._teaching.planner import plan_for
from karteln._wording.speaker import Speaker
from tests.browser.screens import PHONE


def test_the_planner_shows_and_prints_the_plan_that_python_made(visit, language):
    page = visit("teachers/planner.html", PHONE)
    summary, children = page.locator(".plan-summary"), page.locator(".planner input[type=number]")
    expect(summary.locator("h2")).to_have_text(plan_for("unteransetzen", 24, language).title)

    for typed in ("41", "1", "7.5", ""):
        children.fill(typed)
        expect(summary).to_have_text(Speaker(language).say("planner.screen.out-of-range", low=2, high=40))
        expect(page.locator(".planner button")).to_be_hidden()

    children.fill("40")
    page.get_by_role("radio", name="Wallachen").check()
    plan = plan_for("wallachen", 40, language)
    expect(summary.locator("li")).to_have_text(list(plan.needs))
    hands = [hand for tables in plan.rounds for table in tables for hand in table]
    expect(page.locator(".plan-rounds span")).to_have_text(hands)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    slips = page.locator(".plan-slips > div")
    expect(slips.first).to_be_hidden()
    page.emulate_media(media="print")
    expect(slips).to_have_count(40)
    expect(slips.last).to_be_visible()
    expect(slips.last.locator("tr:not(:last-child) td:nth-child(2)")).to_have_text(list(plan.routes[-1]))
    expect(children).to_be_hidden()
