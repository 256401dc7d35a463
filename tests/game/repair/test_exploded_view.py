def test_the_object_comes_apart_without_a_jump_and_goes_back_exactly(at):
    game = at("pylon:inspected")
    work = game.works["pylon"]

    def places():
        return [work.piece_pose(piece).position for piece in work.bench.pieces]

    whole = last = places()
    while not game.is_in("pylon:done"):
        if game.is_in("pylon:sweeping"):
            game.wait(0, turn=1)
        else:
            game.run.tick()
        assert max((now - before).length for now, before in zip(places(), last, strict=True)) < 0.2
        last = places()
    assert places() == whole


def test_a_timer_moves_on_if_the_model_never_settles(at, copy):
    copy.edit("machines/repair.yaml", "distance: 1.2, seconds: 1.5", "distance: 1.2, seconds: 600")
    game = at("pylon:fragmented", copy.load())
    game.wait(6)
    assert game.is_in("pylon:scanning")
    assert game.world.repairs["pylon"].spread == 1.2


def test_reassembly_has_particles_and_takes_its_time_and_the_hold(at):
    game = at("pylon:reassembling")
    game.wait(1.8 + 1.5 - 0.1)
    assert game.sight.sparks
    game.wait(0.2)
    assert game.is_in("pylon:done")
