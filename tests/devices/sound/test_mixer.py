import math

import numpy as np
import pytest

from fabrik.content.sound.clips import RATE, Clip
from fabrik.devices.sound.mixer import Channel, Mixer
from fabrik.devices.sound.spatial import SpatialSound, Volumes, gains_of, room_for_music
from fabrik.devices.sound.voice_effects import voiced
from fabrik.game.geometry import Vec
from fabrik.game.soundscape import Noise
from fabrik.game.world import View


def tone(*hertz, level=0.5):
    """One second."""
    wave = sum(np.sin(np.arange(RATE) * math.tau * each / RATE) for each in hertz) / len(hertz)
    return Clip((wave * level * 32767).astype(np.int16).tobytes())


def heard(mixer, blocks, frames=1000):
    data = b"".join(mixer.render(frames) for _ in range(blocks))
    return np.frombuffer(data, np.int16).reshape(-1, 2) / 32768


def strength(samples, hertz):
    return 2 * abs(np.mean(samples * np.exp(np.arange(len(samples)) * -1j * math.tau * hertz / RATE)))


@pytest.mark.parametrize("pitch", [1, 0.7])
def test_a_loop_goes_round_without_a_gap(pitch):
    mixer = Mixer()
    mixer.add(Channel(tone(100), (1, 1), pitch, fade=0.001))
    left = heard(mixer, 150)[:, 0]
    perfect = 0.5 * np.sin(np.arange(len(left)) * math.tau * 100 * pitch / RATE)
    assert np.abs(left - perfect)[1000:].max() < 0.001


def test_however_much_sounds_at_once_the_mix_does_not_clip():
    mixer = Mixer()
    for _ in range(12):
        mixer.add(Channel(tone(441, level=0.9), (1.3, 1.3)))
    left = heard(mixer, 20)[:, 0]
    assert strength(left, 441) == pytest.approx(0.97, abs=0.01)
    assert strength(left, 3 * 441) < 0.001


def test_a_sound_in_the_world_has_a_side_and_fades_with_distance():
    def gains(x, z, yaw=0.0):
        return gains_of(Noise("sound", "a", Vec(x, 0, z), 60), View(yaw=yaw))

    assert gains(-5, 0)[1] > 3 * gains(-5, 0)[0], "facing +Z, the right is -X"
    assert gains(-5, 0, math.pi) == pytest.approx(gains(-5, 0)[::-1])
    assert [gains(0, z)[0] for z in (1, 15, 30, 60)] == pytest.approx([1, 0.5, 0.25, 0])
    assert gains(0, -5) < gains(0, 5)


def test_music_ducks_under_speech_and_fades_into_the_next_piece():
    mixer, pieces = Mixer(), {"low": tone(120, level=0.2), "high": tone(600, level=0.2)}
    spatial = SpatialSound(mixer, Volumes(), lambda _, name: pieces[name])

    def after(seconds, name, speaking=False):
        for _ in range(round(seconds * 60)):
            spatial.follow([], {"music": Noise("music", name)}, View(), speaking=speaking)
            spatial._loader.submit(int).result()  # the pieces are decoded on that thread
            left = heard(mixer, 1, RATE // 60)[:, 0]
        return strength(left, 120), strength(left, 600)

    assert after(4, "low") == pytest.approx((0.2, 0), abs=0.005)
    assert after(0.4, "low", speaking=True) == pytest.approx((0.08, 0), abs=0.005)
    assert after(1.5, "low") == pytest.approx((0.2, 0), abs=0.005)
    assert min(after(1.2, "high")) > 0.03
    assert after(3, "high") == pytest.approx((0, 0.2), abs=0.005)
    spatial.close()


@pytest.mark.parametrize("level", [0.02, 0.9])
def test_a_recording_is_brought_to_the_level_of_the_others_and_put_on_the_radio(level):
    plain, radio = (
        np.frombuffer(voiced(tone(90, 1000, 9000, level=level), radio=radio, volume=1)[0].samples, np.int16)
        / 32768
        for radio in (False, True)
    )
    assert [20 * math.log10(each.std()) for each in (plain, radio)] == pytest.approx([-19, -19], abs=0.5)
    assert strength(plain, 90) == pytest.approx(strength(plain, 1000), rel=0.02)
    assert max(strength(radio, 90), strength(radio, 9000)) < strength(radio, 1000) / 30


def test_the_storys_music_makes_room_for_a_band_and_not_for_other_ambience():
    def room(metres, **how):
        return room_for_music([Noise("ambience", "waltz", Vec(metres, 0, 0), 30, **how)], View())

    assert [room(metres, is_music=True) for metres in (5, 24, 27, 40)] == pytest.approx([0, 0, 0.5, 1])
    assert room(5) == room(5, is_music=True, volume=0) == 1
