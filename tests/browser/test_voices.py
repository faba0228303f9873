"""Our voices, with Chromium's fake microphone, and on a device whose synthesiser has no voice."""

import json
import math
import struct
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from karteln._site.files import read_folder, write_folder
from karteln._site.voices import RATE, read_voices, recordable_terms, wav_of, with_voices
from karteln._wording.catalogue import section
from tests.browser.fake_speech import give_voices
from tests.browser.hosts import Host
from tests.voices import tone, upload, voices_file
from tools.chromium import find_chromium

WORDS = section("en", "voices")
CALLS = [term for term in recordable_terms() if term.kind == "call"]
PATIENT = 30_000
# Notes each microphone, and the length of each recording that goes to the loudspeaker.
WATCH = """
window.tracks = [], window.played = [];
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wish) => {
  if (window.fault) throw new DOMException("", window.fault);
  const stream = await ask(wish);
  tracks.push(...stream.getTracks());
  for (const track of tracks) track.enabled = !window.isMuted;
  return stream;
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  played.push(this.buffer.duration);
  start.apply(this, when);
};"""


def a_call():
    """A falling vowel and a pause, which the microphone repeats. A browser would take a tone for noise."""
    phases = (2 * math.pi * (190 * t - 40 * t * t) for t in (index / RATE for index in range(RATE * 4 // 5)))
    vowel = [round(sum(4000 / k * math.sin(k * phase) for k in range(1, 12))) for phase in phases]
    return wav_of(struct.pack(f"<{len(vowel)}h", *vowel) + bytes(RATE))


@pytest.fixture(scope="module")
def browser(playwright, tmp_path_factory):
    heard = tmp_path_factory.mktemp("microphone") / "call.wav"
    heard.write_bytes(a_call())
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={heard}"]
    with playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags) as chromium:
        yield chromium


def watch(context):
    give_voices(context, [])
    context.add_init_script(WATCH)


def tap(page, action):
    page.locator(f"[data-action={action}]").first.click()


def played(page):
    """The seconds of the next recording that is played."""
    page.wait_for_function("() => played.length > 0")
    return pytest.approx(page.evaluate("played.shift()"), abs=0.001)


def shows(page, word, **facts):
    expect(page.locator(".voices")).to_contain_text(WORDS[word].format(**facts), timeout=PATIENT)


def saved(page):
    with page.expect_download() as download:
        tap(page, "save-voices")
    return download.value.path()


def seconds_in(file):
    recordings = json.loads(file.read_bytes())["recordings"]
    return {term: (len(b64decode(wav)) - 44) / 2 / RATE for term, wav in recordings.items()}


def open_file(page, recordings):
    page.locator("[type=file]").set_input_files(upload(voices_file(recordings)))


def test_a_call_is_recorded_and_nothing_replaces_it_unasked(visit):
    page = visit("own/voices.html", prepare=watch, permissions=["microphone"])
    shows(page, "ready", seconds=5)
    assert page.evaluate("async () => [tracks, await indexedDB.databases()]") == [[], []]
    page.locator("[data-action=record]").dblclick()
    shows(page, "recorded")  # once the time is up
    assert page.evaluate("tracks.map(track => track.readyState)") == ["ended"]
    first = seconds_in(saved(page))
    assert 1 < first["di-grian"] <= 5
    assert played(page) == first["di-grian"]

    tap(page, "again")
    page.wait_for_timeout(2000)
    tap(page, "stop")
    played(page)
    tap(page, "earlier")
    assert played(page) == first["di-grian"]

    page.reload()
    page.evaluate("window.isMuted = true")
    tap(page, "again")
    tap(page, "yes-again")
    page.wait_for_timeout(300)
    tap(page, "stop")
    shows(page, "silence")
    assert page.evaluate("tracks.map(track => track.readyState)") == ["ended"]

    open_file(page, {"di-grian": tone(0.3), "guad": tone(0.2), "servus": tone(0.1)})
    tap(page, "keep")
    shows(page, "left-out", n=1)
    open_file(page, {"guad": tone(0.4), "schaugn": b"?"})
    shows(page, "damaged", name="voices.json", said="Schaugn")
    file = saved(page)
    assert seconds_in(file) == first | {"guad": 0.2}
    assert list(read_voices(file).found) == ["di-grian", "guad"]

    open_file(page, {"guad": tone(0.4)})
    tap(page, "replace")
    shows(page, "opened", name="voices.json", n=1)
    tap(page, "delete-one")
    tap(page, "yes-delete")
    shows(page, "count", n=1, of=len(CALLS))
    assert seconds_in(saved(page)) == {"guad": 0.4}


def test_each_obstacle_has_its_message_and_a_full_device_loses_no_take(visit):
    page = visit("own/voices.html", prepare=watch)
    tap(page, "record")
    shows(page, "refused")
    page.context.grant_permissions(["microphone"])
    for fault, word in {"NotFoundError": "no-microphone", "NotReadableError": "microphone-busy"}.items():
        page.reload()
        page.evaluate("name => window.fault = name", fault)
        tap(page, "record")
        shows(page, word)

    page.reload()
    quota = {"origin": page.evaluate("origin"), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    tap(page, "record")
    shows(page, "not-stored")
    shows(page, "storage-full")
    assert list(seconds_in(saved(page))) == ["di-grian"]

    blocked = """
        Object.defineProperty(window, "isSecureContext", { value: false });
        Object.defineProperty(window, "indexedDB", { get() { throw new DOMException() } })"""
    page.add_init_script(blocked)
    page.reload()
    shows(page, "insecure")
    shows(page, "storage-blocked")


def test_the_book_speaks_in_the_devices_voice_or_else_the_hosts(visit, site, tmp_path):
    write_folder(tmp_path, with_voices(read_folder(site), {"di-grian": tone(0.2), "is-guad": tone(0.3)}))
    with Host(tmp_path) as host:
        host.headers = {"Content-Security-Policy": "default-src 'self'"}
        page = visit("own/voices.html", base=host.url, prepare=watch)
        open_file(page, {"di-grian": tone(0.4)})
        shows(page, "opened", name="voices.json", n=1)
        seconds = {"di-grian": 0.4, "is-guad": 0.3}

        page.goto(f"{host.url}de/glossary.html")
        for term in seconds:
            hear = page.locator(f"#term-{term} .k-speaker")
            hear.click()
            assert played(page) == seconds[term]

        page.goto(f"{host.url}de/bieten/deals/di-grian.html#step-1")
        page.locator(".k-bubble").first.click()
        assert played(page) == seconds["di-grian"]

        page.goto(f"{host.url}de/course/dialect.html")
        tap(page, "menu")
        page.get_by_role("radio", name=section("de", "dialect")["mode.ear"]).check()
        tap(page, "new-round")
        page.locator(".k-by-ear .k-speaker").click()
        assert played(page) == seconds[page.locator(".k-trainer").get_attribute("data-word")]
        assert {path.rpartition("/")[2] for path in host.asked if ".wav" in path} == {"is-guad.wav"}
