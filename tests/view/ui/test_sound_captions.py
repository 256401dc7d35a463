from fabrik.game.geometry import Vec
from fabrik.game.soundscape import Noise
from fabrik.view.ui.sound_captions import SoundCaptions


def test_a_loop_has_its_caption_once_each_time_that_it_comes_into_earshot(small):
    captions = SoundCaptions(None, small.content.assets.texts("en"))

    def at(metres, seconds):
        captions.hear_loops([Noise("ambience", "snap", Vec(), 30)], Vec(metres, 0, 0), seconds)
        return len(captions.recent(seconds))

    assert [at(25, 0), at(10, 10), at(9, 20), at(25, 30), at(10, 40)] == [0, 1, 0, 0, 1]
