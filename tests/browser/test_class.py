"""The teacher's page for her class. What needs no page is tested in src/front/class."""

import csv
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from benchmarks.classes import store_a_year
from tests.browser.hosts import Host
from tests.browser.screens import DESKTOP
from tests.browser.storage import all_stored
from tools.chromium import find_chromium

LIST = """Nr.\tName\tVorname\tGeboren\tAdresse
1\tHuber\tAnna\t12.03.2018\tDorfstr. 4
2\tMaier\tJörg\t01.04.2018\tAm Anger 1
3\tMaier\tJörg\t24.12.2017\tRingstr. 9"""

WATCH_CAMERA = """window.tracks = [];
const devices = navigator.mediaDevices, ask = devices?.getUserMedia.bind(devices);
if (devices) devices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    tracks.push(...stream.getTracks());
    return stream;
};"""


@pytest.fixture
def camera(tmp_path):
    """The JPEG that the camera shows, read whenever it is switched on."""
    return tmp_path / "camera.mjpeg"


@pytest.fixture
def teacher(playwright, camera):
    """A tab in a browser that has that camera."""
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={camera}"]
    faults = []
    with playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags) as browser:
        context = browser.new_context(**DESKTOP, permissions=["camera"])
        context.add_init_script(WATCH_CAMERA)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield context.new_page()
    assert faults == []


def press(page, action):
    page.locator(f"[data-action={action}]").press("Enter")


def open_tab(page, name):
    page.get_by_role("radio", name=name).press("Space")


def enter(page, code):
    page.locator(".class-typing input").fill(code)
    page.keyboard.press("Enter")
    return page.locator(".class-verdict")


def skip_through(child, number):
    """Gives her code, and leaves it on her screen."""
    for action in ("[data-action=set-me]", f"[data-digit='{number}']", "[data-action=set-ok]"):
        child.locator(action).click()
    while not child.locator(".k-result-code").count():
        child.locator("[data-action=skip]").click()
    return child.locator(".k-result-code").inner_text()


def test_from_a_pasted_list_over_the_camera_to_the_spreadsheet(visit, teacher, camera, site):
    child = visit("course/set.html#1")
    code = skip_through(child, 2)
    camera.write_bytes(child.screenshot(type="jpeg", quality=60))
    with Host(site) as host:
        host.headers = {"Content-Security-Policy": "default-src 'self'"}
        teacher.goto(f"{host.url}en/teachers/class.html")
        teacher.get_by_label("Name of the class").fill("2b")
        teacher.locator("textarea").fill(LIST)
        expect(teacher.locator(".class-found li")).to_have_text(
            ["Anna Huber", *["Jörg Maier (more than once)"] * 2]
        )
        assert all_stored(teacher) == {}
        press(teacher, "keep-names")
        assert not re.search(r"\.201|str\.|Anger", str(all_stored(teacher)))
        teacher.locator(".class-children button").first.press("Enter")
        teacher.get_by_label("Name", exact=True).fill("=Anna")
        teacher.keyboard.press("Enter")

        open_tab(teacher, "Collect codes")
        assert not any("decoder" in path for path in host.asked)
        press(teacher, "scan-codes")
        expect(teacher.locator("[data-is=taken]")).to_contain_text("Jörg Maier (2)", timeout=60_000)
        assert teacher.evaluate("tracks.map((track) => track.readyState)") == ["live"]
        press(teacher, "stop-scanning")
        press(teacher, "scan-codes")
        teacher.locator("[data-is=twice]").wait_for()
        expect(enter(teacher, code[:-1])).to_have_attribute("data-is", "mistyped")
        expect(teacher.locator(".class-handed-in h3").first).to_have_text("Handed in: 1 of 3")

        open_tab(teacher, "Results")
        expect(teacher.locator(".class-grid tbody td:nth-child(2)[data-standing]")).to_contain_text(
            ["not handed in", "skipped", "not handed in"]
        )
        assert teacher.evaluate("tracks.map((track) => track.readyState)") == ["ended", "ended"]
        teacher.reload()
        with teacher.expect_download() as saving:
            press(teacher, "save-csv")
        text = saving.value.path().read_text("utf-8")
        rows = list(csv.reader(text.splitlines(), delimiter=";"))
        assert [row[:3] for row in rows] == [
            ["\ufeffNumber", "Name", "Sets handed in"],
            ["1", "'=Anna", "0"],
            ["2", "Jörg Maier", "1"],
            ["3", "Jörg Maier", "0"],
        ]
        assert teacher.workers == []

        open_tab(teacher, "Children")
        press(teacher, "delete-class")
        press(teacher, "keep")
        assert "Jörg" in str(all_stored(teacher))
        press(teacher, "delete-class")
        press(teacher, "yes-delete")
        teacher.locator(".class-new").wait_for()
        assert all_stored(teacher) == {}


def printed(page):
    pages = pypdfium2.PdfDocument(
        page.pdf(format="A4", margin=dict.fromkeys(("left", "right", "top", "bottom"), "1cm"))
    )
    return [each.get_textpage().get_text_bounded() for each in pages]


def test_a_year_on_paper_and_a_device_without_a_camera(visit, site):
    page = visit("teachers/class.html")
    store_a_year(page, classes=1, children=30, sets=40, tasks=6)
    page.reload()
    targets = page.locator(".class-mistakes a").evaluate_all("links => links.map((link) => link.pathname)")
    assert len(targets) == 5
    assert all((site / target.removeprefix("/school/karteln/")).is_file() for target in targets)
    sums = page.locator(".class-sum small").all_inner_texts()
    assert "".join(sums[-3:]) in re.sub(r"\s", "", "".join(printed(page))), "the last columns are cut off"
    open_tab(page, "Children")
    assert [text.count("1b") for text in printed(page)] == [15, 15]
    open_tab(page, "Collect codes")
    expect(enter(page, page.url.replace("teachers/class.html", "course/set.html#2"))).to_have_attribute(
        "data-is", "set-link"
    )
    expect(page.locator(".class-menu option:checked")).to_contain_text("No. 2:")
    press(page, "scan-codes")
    expect(page.locator(".class-collecting [role=alert]")).to_contain_text("type the codes")
    expect(page.locator("video")).to_have_count(0)
