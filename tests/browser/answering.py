"""Answering an exercise as a reader does. `widget` is a page, or a part of one."""

import re

from playwright.sync_api import expect


def act(widget, action):
    widget.locator(f"[data-action={action}]").click()


def choose(widget, question, option):
    for tap in option.taps:
        widget.locator(f'[role=button][data-card="{tap}"], [role=button][data-place="{tap}"]').click()
    if not option.taps:
        widget.locator(f'[data-answer="{question.options.index(option)}"]').click()


def as_she_reads(question, text):
    """Her animal's name stands for that of the player whose cards she holds."""
    pattern = re.escape(text)
    for seat in question.table.seats:
        if seat.face == "reader":
            pattern = pattern.replace(seat.name, "(Fox|Fuchs)")
    return re.compile(pattern)


def get_wrong(widget, question):
    """Gives a wrong answer, if there is one, and sees its reason and its playout."""
    option = next((option for option in question.options if not option.right), None)
    if option is None:
        return
    choose(widget, question, option)
    expect(widget.locator(".k-message[data-tone=wrong]")).to_have_text(option.reason)
    for number, scene in enumerate(option.playout):
        act(widget, "step-on" if number else "show-me")
        # A scene with no words of its own leaves the reason standing.
        expect(widget.locator(".k-message")).to_contain_text(
            as_she_reads(question, scene.text or option.reason)
        )
    if option.playout:
        act(widget, "try-again")


def solve(widget, question, pick=0):
    """`pick` chooses among the right answers."""
    while question:
        right = [option for option in question.options if option.right]
        for option in right if question.all_found else [right[pick]]:
            choose(widget, question, option)
        if question.all_found:
            act(widget, "that-is-all")
        for _ in option.playout[1:]:
            act(widget, "step-on")
        question = option.then
    expect(widget.locator(".k-exercise[data-solved]")).to_be_attached()
