"""Whether the player is at a job, so that one which is left half done does not reach after them."""

from attrs import define

from fabrik.game.geometry import Spot, Vec, clamp

_FADES_OVER = 4.0  # metres, half of them on each side of the vicinity's edge


@define  # never changed, but a frozen one takes twice as long to make
class Presence:
    """As one machine sees it. The player is never away from the story, nor from a job that has no object."""

    job: str = ""
    share: float = 1.0  # from 1 at the job's object to 0 well away from it

    @classmethod
    def at(cls, job: str, vicinity: Spot | None, feet: Vec) -> "Presence":
        if not (job and vicinity):
            return cls(job)
        inside = vicinity.radius - feet.ground_distance(vicinity.centre)
        return cls(job, clamp(0.5 + inside / _FADES_OVER, 0.0, 1.0))

    @property
    def away(self) -> bool:
        return self.share < 0.5
