"""All that changes in play, apart from the machines. It is plain data, so one snapshot covers it."""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.charts.yaml.nodes import Value
from fabrik.game.bodies.body import Body, Place
from fabrik.game.control_state import HandOn, WorkedNode
from fabrik.game.device_state import CloseUp, DeviceState, QueueState
from fabrik.game.environment import Environment
from fabrik.game.geometry import Vec, shortest_turn
from fabrik.game.input import TICK


@frozen
class Gait:
    """The player's figures, in metres and seconds, where no `player` verb says otherwise."""

    speed: float = 5.0
    jump: float = 9.0
    gravity: float = 30.0
    reach: float = 3.0
    eye_height: float = 1.75
    radius: float = 0.35


@define
class Player:
    feet: Vec
    yaw: float = 0.0
    pitch: float = 0.0
    velocity: Vec = Vec()
    grounded: bool = True
    gait: Gait = Gait()
    led: bool = False  # a verb moves the body, and the feet follow it
    body: Body = Factory(Body)
    swung: float = 0.0  # how far the game, and not the mouse, turned the view on this tick
    third_person: bool = False
    boom: float = 0.0  # metres from the eye back to the camera

    def swing(self, angle: float) -> None:
        self.yaw, self.swung = shortest_turn(self.yaw + angle), self.swung + angle

    @property
    def eye(self) -> Vec:
        return self.feet.raised(self.gait.eye_height)


@define
class Vehicle:
    at: Vec  # on the ground under its seat
    yaw: float
    speed: float = 0.0
    steer: float = 0.0  # from -1 to 1, to the left
    lean: float = 0.0  # radians to the left
    pitch: float = 0.0  # and nose up
    bob: float = 0.0  # metres up, on its springs
    bob_speed: float = 0.0
    rolled: float = 0.0  # turns of its wheels
    pedalled: float = 0.0  # and of its cranks
    stand: float = 0.0  # from 0 for down to 1 for folded
    snagged: bool = False  # something holds it back
    failing: bool = False  # it is on its way home, and what is broken shows
    moved_at: int = 0

    @property
    def place(self) -> Place:
        return Place(self.at, self.yaw)


@frozen
class Layer:
    """One of an apparatus's clips, at a moment."""

    clip: str
    seconds: float = 0.0


@frozen
class Seat:
    """Where a part can sit: a slot of the case, or a socket, named after the part that broke there."""

    kind: Literal["socket", "slot"]
    name: str


@define
class Part:
    """A broken part or a spare. With a seat, the pose here is the one that it is settling from."""

    seat: Seat | None
    position: Vec = Vec()
    yaw: float = 0.0
    size: float = 1.0
    velocity: Vec = Vec()
    settled: float = 1.0  # from 0 to 1
    settle_seconds: float = 0.25
    landing: Seat | None = None  # where it goes if it is let go now
    marked: bool = False  # found broken by the scan
    refused_by: list[str] = Factory(list)  # the sockets that it was tried in


@define
class Grip:
    """What one of the player's hands is doing, while it is seen."""

    part: str = ""  # the id of the part that it has taken hold of
    presses: str = ""  # the trigger that it has just confirmed


@define
class Case:
    size: float = 0.0
    lid: float = 0.0  # degrees
    bearing: float = 0.0  # from the object to where the player stood when the case came
    yaw: float = 0.0
    lift: float = 0.0
    wobble: float = 0.0


@define
class Repair:
    """One mission's work on its object."""

    began: int = 0
    spread: float = 0.0  # metres
    turn: float = 0.0
    scanned: int = 0  # how many pieces
    parts: dict[str, Part] = Factory(dict)
    case: Case = Factory(Case)
    refused: str = ""  # the last part that a socket refused
    news: list[str] = Factory(list)  # events that the `parts` verb has yet to pass on


@define
class Bubble:
    centre: Vec
    tint: str
    opacity: float
    shrink_seconds: float
    full_radius: float = 0.0
    radius: float = 0.0
    held_radius: float = 0.0  # when a state last held it up,
    held_at: int = 0  # and on which tick


@define
class Utterance:
    id: int
    line: str
    owner: str  # the key of the activity that waits for it, or else the name of the machine that said it
    ceiling: float
    ticks: int = 0
    remark: bool = False  # it gives way to any line that is not one


@define
class Speech:
    queue: list[Utterance] = Factory(list)  # the first is being spoken
    count: int = 0
    said: dict[str, list[str]] = Factory(dict)  # by machine, the lines that play once and have
    log: list[str] = Factory(list)  # the last lines that were begun


@define
class Memory:
    """What has passed between the player and a person, apart from the vars of that person's machine."""

    topics: list[str] = Factory(list)  # those that have been had
    notes: list[str] = Factory(list)  # for the notebook
    small_talk: int = 0  # how many lines of it have been said


@define
class Meeting:
    """The player is in conversation."""

    person: str
    line: int = 0  # the id of the utterance that waits for them


@frozen
class View:
    """Where a camera is and how it is turned, or the difference between two."""

    eye: Vec = Vec()
    yaw: float = 0.0
    pitch: float = 0.0


@define
class Shot:
    cinematic: str
    owner: str  # the key of the activity that waits for it, if any does
    from_the_eye: bool = False  # the camera came from the player, and not from another shot
    ticks: int = 0
    over: bool = False  # the camera is on its way back to the player
    astray: View = View()  # how far the camera was from where it should be, when `ticks` was 0


@define
class Notice:
    heading: str
    text: str
    seconds: float
    ticks: int = 0


@define
class World:
    player: Player
    seed: int = 0
    tick: int = 0
    use_was_down: bool = False
    objective: str = ""  # the one last shown,
    objective_since: int = 0  # and from which tick
    followed: str = ""  # the job whose objective is shown, in place of the story's
    sought: str = ""  # the person to whom the player is led, in place of any objective
    fired: list[str] = Factory(list)  # triggers whose prompts have yet to hear of it
    missions: dict[str, str] = Factory(dict)  # those under way, each with the key of the activity that waits
    # Missions that an edit has put ahead of the player again, or removed. The next wait for one ends at once.
    finished_early: list[str] = Factory(list)
    jobs: list[str] = Factory(list)  # those that have begun, and the people's machines
    found_jobs: list[str] = Factory(list)  # those that were not `listed` at first, and now are
    met: dict[str, Memory] = Factory(dict)  # by the name of a person's machine
    meeting: Meeting | None = None
    facts: dict[str, Value] = Factory(dict)
    repairs: dict[str, Repair] = Factory(dict)  # by mission
    devices: dict[str, DeviceState] = Factory(dict)  # by mission
    queues: dict[str, QueueState] = Factory(dict)  # by mission
    close_up: CloseUp | None = None
    hand_on: HandOn | None = None
    bubbles: dict[str, Bubble] = Factory(dict)
    speech: Speech = Factory(Speech)
    shots: list[Shot] = Factory(list)  # the first has the camera
    chapter: str = ""
    notice: Notice | None = None
    next_notices: list[Notice] = Factory(list)
    lessons: dict[str, float] = Factory(dict)  # how far each control has been learnt, up to 1
    town: Environment = Factory(Environment)
    # These are by `Town.key`.
    people: dict[str, Body] = Factory(dict)
    vehicles: dict[str, Vehicle] = Factory(dict)  # those that a verb has had to do with
    poses: dict[str, list[Layer]] = Factory(dict)  # each is laid over those before it
    hidden: list[str] = Factory(list)
    opened: dict[str, int] = Factory(dict)  # the doors among those, still seen, and when each opened
    controls: dict[str, dict[str, WorkedNode]] = Factory(dict)  # and then by node
    grips: dict[str, Grip] = Factory(dict)  # by side

    @property
    def seconds(self) -> float:
        return self.tick * TICK
