import pytest

from tests.places import needs_outside_data

pytest.importorskip("mediapipe", reason="the `hands` extra is not installed")


@pytest.fixture(params=["drawn", pytest.param("photos", marks=needs_outside_data)])
def source(request):
    return request.param


@pytest.fixture
def piped(tmp_path):
    """A camera that shows a right fist."""
    from tests.hands.film import PipedCamera, frame_of

    camera = PipedCamera(tmp_path / "camera", [frame_of("drawn", right=(True, 0.5, 0))])
    yield camera
    camera.unplug()
