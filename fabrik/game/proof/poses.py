"""The poses that machines leave placements in. The proof takes each for a placement that comes and goes."""

from collections.abc import Iterable

from fabrik.charts.yaml.nodes import Value
from fabrik.game.level.posed_colliders import Pose, name_of
from fabrik.game.level.town import Town
from fabrik.game.world import World


class Poses:
    def __init__(self, town: Town, held: Iterable[tuple[str, Pose]]) -> None:
        named = {f"{key} {name_of(pose)}": (key, pose) for key, pose in held}
        self.town = town.with_each_pose(tuple((name, *named[name]) for name in sorted(named)))
        # By the key that it has in that town: the placement, and the name of its pose.
        self.forms = {name: (key, name_of(pose)) for name, (key, pose) in named.items()}
        self.forms |= {key: (key, "") for key, _ in named.values()}

    def is_gone(self, form: str, pose: Value) -> bool:
        """While its placement is in a pose. Between two that are known, it is taken to be in all of them."""
        key, own = self.forms[form]
        return (pose or "") != own and (key, pose or "") in self.forms.values()

    def gone_in(self, world: World) -> frozenset[str]:
        """With all that is hidden."""
        gone = set(world.hidden)
        for form, (key, _) in self.forms.items():
            pose = self.town.pose_of(key, world.poses.get(key, ()))
            if key in world.hidden or self.is_gone(form, name_of(pose)):
                gone.add(form)
        return frozenset(gone)
