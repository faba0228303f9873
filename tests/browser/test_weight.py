from benchmarks.hosting import hosted
from benchmarks.pages import first_visit, light_pages


def test_the_largest_pages_transfer_at_most_400_kb(site, browser):
    """`make bench` visits them all."""
    pages = sorted(light_pages(site), key=lambda page: (site / page).stat().st_size)
    with hosted(site) as host:
        for page in {*pages[-4:], "de/cards.html", "de/teachers/print.html"}:
            assert 50 < first_visit(browser, host, page, throttled=False).kilobytes <= 400, page
