import pytest

pytest.importorskip("mediapipe", reason="the `hands` extra is not installed")


@pytest.fixture
def piped(tmp_path):
    """A camera that shows a right fist."""
    from tests.devices.hands.film import PipedCamera, frame_of

    camera = PipedCamera(tmp_path / "camera", [frame_of("drawn", right=(True, 0.5, 0))])
    yield camera
    camera.unplug()
