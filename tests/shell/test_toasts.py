"""What goes wrong is a toast, unless menus.yaml decides otherwise."""

import json
import os

import pytest

PLAIN = """
inputs: [launch, direct, pause]
states:
  starting: {on: {launch: title, direct: playing}}
  title: {while: [backdrop, find_save, page: menu.title]}
  playing: {while: [play], on: {pause: paused}}
  paused: {while: [page: menu.paused]}
"""


def with_menus(scene, menus):
    return scene([], files={"machines/menus.yaml": menus.encode()} if menus else {})


def save_in_vain(shell, monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        shell.session.save()
        shell.session._writer.submit(int).result()
    shell.advance(0)


def test_a_save_that_fails_again_is_told_in_a_menu_but_not_in_play(scene, sit, monkeypatch):
    game = with_menus(scene, None)
    shell, told = sit(game, game.content), []
    for _ in range(2):
        save_in_vain(shell, monkeypatch)
        told.append("could not be saved" in shell.toast)
        shell.advance(8)
    shell.menus.machine.jump(game.content.menus.states["title.credits"])
    save_in_vain(shell, monkeypatch)
    save_in_vain(shell, monkeypatch)
    assert [*told, "could not be saved" in shell.toast] == [True, False, True]


@pytest.mark.parametrize(
    ("more", "state", "toast"),
    [
        ("", "playing", True),
        ("on: {'*': paused}", "playing", True),
        ("losable: [toast.not_saved]", "playing", True),
        ("losable: [toast.not_saved]\non: {toast.not_saved: paused}", "paused", False),
    ],
)
def test_menus_take_a_toast_over_by_listing_and_handling_it(scene, sit, monkeypatch, more, state, toast):
    game = with_menus(scene, PLAIN + more)
    shell = sit(game, game.content)
    save_in_vain(shell, monkeypatch)
    assert (shell.state, bool(shell.toast)) == (state, toast)


@pytest.mark.parametrize(("menus", "stays"), [(None, True), (PLAIN, False)])
def test_any_title_tells_of_a_newer_save_and_the_shipped_one_keeps_telling(scene, sit, home, menus, stays):
    game = with_menus(scene, menus)
    sit(game, game.content).leave()
    (file,) = home.glob("saves/*/save.json")
    file.write_text(json.dumps({"version": 99}))
    shell = sit(content=game.content)
    assert "Update the game" in shell.toast
    shell.advance(8)
    assert ("Update the game" in shell.toast) == stays
