"""The way in for a child: the top of the front page, and her first game."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.osutil import relative_uri

from karteln._bots.protocol import LEVELS
from karteln._course.journey import route, stops_file
from karteln._course.pages import WayInPage
from karteln._course.stages import PATHS
from karteln._games import FIRST_GAME, GAMES, games_with
from karteln._play.forms import opponents
from karteln._play.prepared import prepared_game
from karteln._play.tutoring import FIRST
from karteln._site.shared_files import ART
from karteln._site.sphinx.apps import app_node
from karteln._site.sphinx.base import BookDirective, book_folder, link, raw_html
from karteln._site.sphinx.card_html import art_image


def _art(env: BuildEnvironment, name: str) -> str:
    return relative_uri(env.docname, f"{ART}/{name}.svg")


class WayIn(BookDirective):
    """Its argument is the hand in the picture. The picture needs no script, so it is there at once."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        book = book_folder(self.env)
        for path in PATHS:
            self.env.note_dependency(str(stops_file(book, path)))
        stops = route(book)
        first = next(stop for stop in stops if stop.star == f"{FIRST_GAME}/{FIRST}")
        pages = (first.href, *(f"{game}/play.html" for game in games_with("bot")))
        play = f'<a class="way-in-play" href="{link(self.env, FIRST)}">{self.speaker.say("way-in.play")}</a>'
        plain = f'<p class="way-in-buttons">{play}</p>'
        buttons = app_node("wayIn", WayInPage(FIRST_GAME, first, pages, stops), "way-in", self.speaker, plain)
        return [raw_html(f'<div class="way-in">{self._scene()}{buttons.astext()}</div>')]

    def _scene(self) -> str:
        company = "".join(
            f'<img class="k-portrait" data-mood="glad" src="{_art(self.env, f"cast/{name.lower()}")}" alt="">'
            for name in opponents(GAMES[FIRST_GAME], LEVELS[0])
        )
        hand = "".join(art_image(card, "", fixed=True) for card in self.arguments[0].split())
        return (
            f'<div class="way-in-scene" role="img" aria-label="{escape(self.speaker.say("way-in.scene"))}">'
            f'<span class="way-in-company">{company}</span><span class="way-in-hand">{hand}</span></div>'
        )


class MapPlace(BookDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        place = _art(self.env, f"map/{self.arguments[0]}")
        return [raw_html(f'<div class="picture"><img class="map-place" src="{place}" alt=""></div>')]


class FirstGame(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [
            app_node("firstGame", prepared_game(FIRST_GAME, self.config.language), "way-in", self.speaker)
        ]


def register(app: Sphinx) -> None:
    app.add_directive("way-in", WayIn)
    app.add_directive("first-game", FirstGame)
    app.add_directive("map-place", MapPlace)
