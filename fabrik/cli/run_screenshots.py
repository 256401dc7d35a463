"""`simulate --frames`: a picture of each step of a run."""

import sys
from collections.abc import Iterator
from itertools import groupby
from os.path import commonprefix
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from fabrik.cli.overwrite_guard import OutputFile
from fabrik.game.autoplay.run import Run
from fabrik.game.content import Content
from fabrik.game.narrative.missions import under_way
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture

SIZE = (1280, 720)

_EVERY = 6  # ticks between the pictures from which a step's frame is chosen
_BLINK = 2  # ticks: a state that is passed through so quickly is no step
_READABLE = 150


def choose_frames(playing: Run, end: int, folder: Path) -> dict[OutputFile, Picture]:
    """Let autoplay play up to the tick `end`, and choose the pictures of each step on the way."""
    moments = ((name, each) for name, pictures in _steps(playing, end) for each in _moments(pictures))
    return {
        OutputFile(folder / f"{count:03}-{name}.png", "png", "simulate"): picture
        for count, (name, picture) in enumerate(moments, 1)
    }


def draw_frames(content: Content, frames: dict[OutputFile, Picture], language: str, graphics: str) -> None:
    screen = open_offscreen(content, SIZE, language, graphics)
    with Progress(console=Console(file=sys.__stderr__)) as progress:
        for output, picture in progress.track(frames.items(), description="Drawing each step"):
            output.write(screen.encoded(picture, output.kind))


def _steps(playing: Run, end: int) -> Iterator[tuple[str, list[Picture]]]:
    """A step lasts until the story or a mission changes state, and is named after what is new in it."""
    game = playing.game

    def states() -> list[str]:
        return [f"{machine.name}-{path}" for machine in under_way(game.machines) for path in machine.active]

    current = states()
    name, pictures = _shared(current), [Picture.of(game)]
    while game.world.tick < end:
        changes = len(playing.changes)
        playing.tick()
        if len(playing.changes) > changes and (now := states()) != current:
            if game.world.tick - pictures[0].sight.tick > _BLINK:
                yield name, pictures
            name = _shared([state for state in now if state not in current] or now[-1:])
            current, pictures = now, [Picture.of(game)]
        elif game.world.tick % _EVERY == 0:
            pictures.append(Picture.of(game))
    yield name, pictures


def _shared(states: list[str]) -> str:
    """The last state or, if regions beside it are listed too, the state that holds them."""
    paths = [state.split(".") for state in states]
    return ".".join(commonprefix([path for path in paths if path[0] == paths[-1][0]]))  # noqa: RUF071


def _moments(pictures: list[Picture]) -> list[Picture]:
    """One for each line and title that a step holds for long enough, and the most telling if it adds any."""

    def words(picture: Picture) -> object:
        return (picture.line and picture.line.id) or (picture.sight.title and picture.sight.title.text)

    best = _most_telling(pictures)
    spells = (list(spell) for said, spell in groupby(pictures, words) if said and said != words(best))
    others = [spell[len(spell) * 2 // 3] for spell in spells if len(spell) * _EVERY > _READABLE]
    spare = others and not words(best) and not best.sight.aim.landing
    return sorted(others if spare else [best, *others], key=lambda picture: picture.seconds)


def _most_telling(pictures: list[Picture]) -> Picture:
    """A part about to land, or else the prompt that ends the step, or else the thick of it."""
    landing = [picture for picture in pictures if picture.sight.aim.landing]
    prompted = [picture for picture in pictures[-3:] if picture.sight.aim.prompt]
    return (landing or prompted or pictures[: len(pictures) * 2 // 5 + 1])[-1]
