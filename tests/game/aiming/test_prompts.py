def test_a_prompt_needs_aim_and_reach(at):
    game = at("ebike:waiting")
    game.look_at(game.sight.objective.marker.centre)
    game.wait(1.5, forward=-1)
    game.press("object.inspected")
    assert (game.sight.aim.prompt, game.active["trigger[object.inspected]"]) == (None, ["idle"])
    game.wait(1.2, forward=1)
    game.look_at(game.sight.objective.marker.centre)
    assert (game.sight.aim.prompt.text, game.active["trigger[object.inspected]"]) == ("inspect", ["focused"])
    game.wait(0.1, yaw=0.2)
    assert game.sight.aim.prompt is None
    game.press("object.inspected")
    assert game.is_in("ebike:inspected")
