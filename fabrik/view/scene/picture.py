"""What there is to draw after one tick, and the blend of two ticks that a frame shows."""

from typing import TypeVar

from attrs import evolve, frozen

from fabrik.content.map.reader import MapNode
from fabrik.content.models.rig import Rig
from fabrik.content.script import AnyLine
from fabrik.game.bodies import Scene
from fabrik.game.environment import Environment
from fabrik.game.geometry import Spot, Vec, blend, blend_turn
from fabrik.game.input import TICK
from fabrik.game.level.town import Town
from fabrik.game.manager import GameManager
from fabrik.game.sight import Sight
from fabrik.game.world import Bubble, Notice, View
from fabrik.view.scene.actors import Figure, MovingPlacement, figures_of, moving_placements_of
from fabrik.view.scene.emitters import Emitter, emitters_of
from fabrik.view.scene.prop import Prop, PropShadow
from fabrik.view.scene.props import is_in_pieces, props_of, works_of
from fabrik.view.scene.scan_view import slopes_of

V = TypeVar("V", Sight, View)


@frozen
class Picture:
    sight: Sight
    seconds: float  # on the game clock
    town: Environment
    props: dict[str, Prop]
    in_pieces: list[MapNode]  # the placements that are props or hidden, and so no part of the scenery
    emitters: list[Emitter]
    bubble: Bubble | None  # the nearest
    line: AnyLine | None
    line_seconds: float
    scene: Scene
    things: dict[str, MovingPlacement]
    figures: dict[str, Figure]
    unshadowed: frozenset[MapNode]  # the placements that are hidden, or not as the map has them
    boom: float  # metres from the player's eye back to the camera
    swung: float  # how far the game turned the view on this tick
    notice: Notice | None
    own_view: bool = True
    shadows: tuple[PropShadow, ...] = ()
    gauge: Spot | None = None  # of the vehicle that is ridden, once it is posed
    hidden: frozenset[MapNode] = frozenset()
    solid: Town | None = None  # as it stands in the game
    apart: complex = 0j  # the slopes of a device that has come apart, which the view must hold

    @classmethod
    def of(cls, game: GameManager) -> "Picture":
        world = game.world
        nearest = min(
            world.bubbles.values(), key=lambda each: (each.centre - game.sight.eye).length, default=None
        )
        spoken = world.speech.queue[0] if world.speech.queue else None
        works = works_of(game)
        figures = figures_of(game)
        things = moving_placements_of(game, figures)
        hidden = [node for key in world.hidden if (node := game.content.town.placement(key))]
        in_pieces = [
            each for each in works if is_in_pieces(game, each) and each.bench.on_the_map not in hidden
        ]
        apart = [
            *(work.bench.placement for work in in_pieces if not work.bench.table),
            *(each.placement for each in things.values()),
        ]
        return cls(
            game.sight,
            world.seconds,
            world.town,
            props_of(game, in_pieces),
            [*apart, *hidden],
            [emitter for work in works for emitter in emitters_of(game, work)],
            evolve(nearest) if nearest else None,
            game.content.assets.lines.get(spoken.line) if spoken else None,
            spoken.ticks * TICK if spoken else 0.0,
            game.scene,
            things,
            figures,
            frozenset([*hidden, *(thing.placement for thing in things.values() if thing.ground)]),
            world.player.boom,
            world.player.swung,
            world.notice and evolve(world.notice),
            hidden=frozenset(hidden),
            solid=game.town,
            apart=max((slopes_of(each, game.sight.eye) for each in in_pieces), key=abs, default=0j),
        )

    @classmethod
    def bare(cls, sight: Sight, town: Environment) -> "Picture":
        """Of the scenery alone, with no game."""
        scene = Scene({}, lambda _: Rig(), lambda _: None, lambda *_: None)
        return cls(sight, 0.0, town, {}, [], [], None, None, 0.0, scene, {}, {}, frozenset(), 0.0, 0.0, None)

    @property
    def is_close_up(self) -> bool:
        """From half way in, where the camera moves too fast for a change to show."""
        return self.sight.close_up is not None and self.sight.close_up.share > 0.5

    def seen_from(self, eye: Vec, target: Vec) -> "Picture":
        sight = evolve(
            self.sight,
            eye=eye,
            yaw=(target - eye).yaw,
            pitch=(target - eye).pitch,
            framing=None,
            close_up=None,
        )
        return evolve(self, sight=sight, own_view=False)

    def after(self, earlier: "Picture", share: float) -> "Picture":
        """The moment that is `share` of the way from an earlier picture to this one."""
        before, now = earlier.sight, self.sight
        sight = _between(before, now, share)
        if now.framing and before.framing and now.tick - before.tick == 1:  # or it was skipped
            view = _between(before.framing.view, now.framing.view, share)
            taken_over = blend(before.framing.share, now.framing.share, share)
            sight.framing = evolve(now.framing, view=view, share=taken_over)
        if now.close_up and before.close_up:
            view = _between(before.close_up.view, now.close_up.view, share)
            sight.close_up = evolve(
                now.close_up, view=view, share=blend(before.close_up.share, now.close_up.share, share)
            )
        props = dict(self.props)
        for name, prop in self.props.items():
            old = earlier.props.get(name, prop)
            if old is not prop and old.matrix.tobytes() != prop.matrix.tobytes():
                props[name] = evolve(prop, matrix=old.matrix + (prop.matrix - old.matrix) * share)
        bubble = self.bubble
        if bubble and earlier.bubble:
            bubble = evolve(bubble, radius=blend(earlier.bubble.radius, bubble.radius, share))
        return evolve(
            self,
            sight=sight,
            seconds=blend(earlier.seconds, self.seconds, share),
            props=props,
            bubble=bubble,
            things={
                key: each.after(earlier.things.get(key, each), share) for key, each in self.things.items()
            },
            figures={
                key: each.after(earlier.figures.get(key, each), share) for key, each in self.figures.items()
            },
            boom=blend(earlier.boom, self.boom, share),
            apart=earlier.apart + (self.apart - earlier.apart) * share,
        )


def _between(start: V, end: V, share: float) -> V:
    yaw, pitch = blend_turn(start.yaw, end.yaw, share), blend(start.pitch, end.pitch, share)
    return evolve(end, eye=start.eye.towards(end.eye, share), yaw=yaw, pitch=pitch)
