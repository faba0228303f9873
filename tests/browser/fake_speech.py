"""A speech synthesiser that writes down what it is given, and ends an utterance when the test says so."""

import json

GERMAN, ENGLISH = {"name": "Anna", "lang": "de-DE"}, {"name": "Daniel", "lang": "en-GB"}
REMOTE = [
    {"name": "Far away", "lang": lang, "localService": False, "default": True} for lang in ("de-DE", "en-GB")
]

SCRIPT = """({ voices, ends }) => {
  const synthesiser = Object.assign(new EventTarget(), {
    heard: [], current: null, ends, pending: false, speaking: false,
    getVoices: () => voices.map((voice) => ({ localService: true, default: false, ...voice })),
    install(more) { voices = more; this.dispatchEvent(new Event("voiceschanged")); },
    speak(utterance) {
      if (!utterance.text) return;
      this.heard.push([utterance.voice?.name, utterance.text]);
      Object.assign(this, { current: utterance, speaking: true });
      utterance.onstart?.();
      if (this.ends) setTimeout(() => this.current === utterance && this.end());
    },
    end(error) {
      const utterance = this.current;
      Object.assign(this, { current: null, speaking: false });
      if (error) utterance?.onerror?.({ error }); else utterance?.onend?.();
    },
    cancel() { this.end("interrupted"); },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesiser });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""


def give_voices(page, voices=(*REMOTE, GERMAN, ENGLISH), *, ends=True):
    """Before the page loads. It may also be a context."""
    page.add_init_script(f"({SCRIPT})({json.dumps({'voices': voices, 'ends': ends})})")


def heard(page, last=""):
    """All that has been said since the last call, as (voice, text), once it includes `last`."""
    page.wait_for_function(
        "last => !last || speechSynthesis.heard.some(([, text]) => text.includes(last))", arg=last
    )
    return [tuple(pair) for pair in page.evaluate("speechSynthesis.heard.splice(0)")]
