"""A game's house rules and named sets, from the engine's declarations."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from karteln._core.house_rules import HouseRule, NamedSet
from karteln._games import GAMES
from karteln._site.sphinx.base import BookDirective, raw_html
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker


class HouseRules(BookDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = GAMES[self.arguments[0]]
        speaker = Speaker(self.config.language, game.name)
        return [
            raw_html(
                f'<dl class="house-rules">{"".join(_rule(rule, speaker) for rule in game.house_rules)}</dl>'
            )
        ]


class NamedSets(BookDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        game = GAMES[self.arguments[0]]
        speaker = Speaker(self.config.language, game.name)
        rules = {rule.key: rule for rule in game.house_rules}
        sets = "".join(_named_set(named, rules, speaker) for named in game.named_sets)
        return [raw_html(f'<dl class="house-rules">{sets}</dl>')]


def _rule(rule: HouseRule, speaker: Speaker) -> str:
    usual = f'<span class="badge">{speaker.say("site.usual")}</span>'
    answers = [f"{escape(answer(rule, rule.default, speaker))} {usual}"]
    if isinstance(rule.values, range):
        answers.append(escape(speaker.say(f"house-rules.{rule.key}.other")))
    else:
        answers += [escape(answer(rule, value, speaker)) for value in rule.values if value != rule.default]
    items = "".join(f"<dd>{text}</dd>" for text in answers)
    return f'<div id="house-{rule.key}"><dt>{escape(question(rule, speaker))}</dt>{items}</div>'


def _named_set(named: NamedSet, rules: dict[str, HouseRule], speaker: Speaker) -> str:
    changes = [
        f"{question(rules[key], speaker)} {answer(rules[key], value, speaker)}"
        for key, value in named.rules.items()
    ]
    if named.faces == "french":
        changes.append(speaker.say("site.french-set"))
    items = "".join(f"<dd>{escape(text)}</dd>" for text in changes or [speaker.say("site.usual-set")])
    return f"<div><dt>{escape(speaker.say(f'sets.{named.name}'))}</dt>{items}</div>"


def register(app: Sphinx) -> None:
    app.add_directive("house-rules", HouseRules)
    app.add_directive("named-sets", NamedSets)
