"""Whom a thorough player talks to next. No goal needs it, so the proof knows no way there."""

from fabrik.game.autoplay.planner import Task
from fabrik.game.forecast import Where
from fabrik.game.manager import GameManager
from fabrik.game.proof.game_proof import GameProof
from fabrik.game.townsfolk.topics import PersonsPrompt

_IN_PASSING = 30.0  # metres


def visit_in_passing(game: GameManager, proof: GameProof) -> Task | None:
    """To someone near by who has news."""
    eye = game.world.player.eye
    near = (each for each in _with_news(game) if each.places.spot(each.at).distance_from(eye) < _IN_PASSING)
    return _first_visit(list(near), game, proof)


def visit_to_a_stranger(game: GameManager, proof: GameProof) -> Task | None:
    return _first_visit([each for each in _with_news(game) if each.at not in game.world.met], game, proof)


def visit_to_anyone(game: GameManager, proof: GameProof) -> Task | None:
    return _first_visit(_with_news(game), game, proof)


def visit_to(who: str, game: GameManager, proof: GameProof) -> Task | None:
    """For as long as they have news, even if a repair is waiting."""
    if game.world.close_up or game.world.bubbles:
        return None
    prompts = (each for each in game.machines.running(PersonsPrompt) if each.at == who and each.has_news())
    return _first_visit(list(prompts), game, proof)


def _with_news(game: GameManager) -> list[PersonsPrompt]:
    """Nobody, in the middle of a repair, or of other work that has the player's body."""
    world = game.world
    if world.close_up or world.bubbles or world.missions.keys() & game.content.benches.keys():
        return []
    if world.player.led and not world.vehicles.get(world.player.body.motion.apparatus):
        return []
    return [each for each in game.machines.running(PersonsPrompt) if each.has_news()]


def _first_visit(people: list[PersonsPrompt], game: GameManager, proof: GameProof) -> Task | None:
    """To the nearest that can be walked to."""
    ground, player = proof.solver.access.ground, game.world.player
    wheres = {each.key: each.places.where(each.at) for each in people}

    def metres_to(where: Where) -> float:
        return where.spot.distance_from(player.eye) if where.spot else 0.0

    for key, where in sorted(wheres.items(), key=lambda pair: metres_to(pair[1])):
        hidden, opened = (
            ground.poses.gone_in(game.world),
            ground.gates - {it.key for it in game.plain_sight.barred},
        )
        moves = (each for each in proof.model.moves if each.scope.activity == key)
        if (move := next(moves, None)) and ground.arrivals(where, player.gait, player.feet, hidden, opened):
            return Task(move, where)
    return None
