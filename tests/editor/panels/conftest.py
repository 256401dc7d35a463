from tests.view.conftest import display, shoot  # noqa: F401
