"""The table planner. It carries a plan for every game and size of class."""

from docutils import nodes
from sphinx.application import Sphinx

from karteln._games import games_with
from karteln._site.sphinx.apps import tool_node
from karteln._site.sphinx.base import BookDirective
from karteln._teaching.planner import CLASS_SIZES, USUAL_CLASS, PlannerPage, plan_for


class Planner(BookDirective):
    def run(self) -> list[nodes.Node]:
        plans = {
            self.speaker.in_form(game, "game"): tuple(
                plan_for(game, children, self.config.language) for children in CLASS_SIZES
            )
            for game in games_with("teaching")
        }
        return [tool_node("planner", PlannerPage(plans, USUAL_CLASS), "planner.screen", self.speaker)]


def register(app: Sphinx) -> None:
    app.add_directive("planner", Planner)
