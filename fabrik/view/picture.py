"""What there is to draw after one tick, and the blend of two ticks that a frame shows."""

from attrs import evolve, frozen

from fabrik.content.dialogues import Line
from fabrik.content.rig import Rig
from fabrik.content.townmap import MapNode
from fabrik.game.bodies import Scene
from fabrik.game.conditions import Conditions
from fabrik.game.geometry import Vec, blend, blend_turn
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.game.sight import Sight
from fabrik.game.world import Bubble, Notice, View
from fabrik.view.actors import Figure, Thing, figures_of, things_of
from fabrik.view.emitters import Emitter, emitters_of
from fabrik.view.props import Prop, Shadow, is_in_pieces, props_of, stages_of


@frozen
class Picture:
    sight: Sight
    seconds: float  # on the game clock
    town: Conditions
    props: dict[str, Prop]
    in_pieces: list[MapNode]  # the placements that are props or hidden, and so no part of the scenery
    emitters: list[Emitter]
    bubble: Bubble | None  # the nearest
    line: Line | None
    line_seconds: float
    scene: Scene
    things: dict[str, Thing]
    figures: dict[str, Figure]
    unshadowed: frozenset[MapNode]  # the placements that are hidden, or not as the map has them
    boom: float  # metres from the player's eye back to the camera
    swung: float  # how far the game turned the view on this tick
    notice: Notice | None
    own_view: bool = True
    shadows: tuple[Shadow, ...] = ()

    @classmethod
    def of(cls, game: GameManager) -> "Picture":
        world = game.world
        nearest = min(
            world.bubbles.values(), key=lambda each: (each.centre - game.sight.eye).length, default=None
        )
        spoken = world.speech.queue[0] if world.speech.queue else None
        stages = stages_of(game)
        figures = figures_of(game)
        things = things_of(game, figures)
        hidden = [node for key in world.hidden if (node := game.content.town.placement(key))]
        in_pieces = [each for each in stages if is_in_pieces(each) and each.bench.placement not in hidden]
        apart = [
            *(stage.bench.placement for stage in in_pieces),
            *(each.placement for each in things.values()),
        ]
        return cls(
            game.sight,
            world.seconds,
            world.town,
            props_of(game, in_pieces),
            [*apart, *hidden],
            [emitter for stage in stages for emitter in emitters_of(stage)],
            evolve(nearest) if nearest else None,
            game.content.assets.dialogues.lines.get(spoken.line) if spoken else None,
            spoken.ticks * TICK if spoken else 0.0,
            game.scene,
            things,
            figures,
            frozenset([*hidden, *(thing.placement for thing in things.values() if thing.ground)]),
            world.player.boom,
            world.player.swung,
            world.notice and evolve(world.notice),
        )

    @classmethod
    def bare(cls, sight: Sight, town: Conditions) -> "Picture":
        """Of the scenery alone, with no game."""
        scene = Scene({}, lambda _: Rig(), lambda _: None, lambda *_: None)
        return cls(sight, 0.0, town, {}, [], [], None, None, 0.0, scene, {}, {}, frozenset(), 0.0, 0.0, None)

    def seen_from(self, eye: Vec, target: Vec) -> "Picture":
        sight = evolve(self.sight, eye=eye, yaw=(target - eye).yaw, pitch=(target - eye).pitch, framing=None)
        return evolve(self, sight=sight, own_view=False)

    def after(self, earlier: "Picture", share: float) -> "Picture":
        """The moment that is `share` of the way from an earlier picture to this one."""
        before, now = earlier.sight, self.sight
        sight = evolve(
            now,
            eye=before.eye.towards(now.eye, share),
            yaw=blend_turn(before.yaw, now.yaw, share),
            pitch=blend(before.pitch, now.pitch, share),
        )
        if now.framing and before.framing and now.tick - before.tick == 1:  # or it was skipped
            was, view = before.framing.view, now.framing.view
            view = View(
                was.eye.towards(view.eye, share),
                blend_turn(was.yaw, view.yaw, share),
                blend(was.pitch, view.pitch, share),
            )
            sight.framing = evolve(
                now.framing, view=view, share=blend(before.framing.share, now.framing.share, share)
            )
        props = dict(self.props)
        for name, prop in self.props.items():
            if (old := earlier.props.get(name)) and old.matrix.tobytes() != prop.matrix.tobytes():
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
        )
