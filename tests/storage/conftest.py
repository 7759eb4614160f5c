from tests.session.conftest import bridge, no_waiting_for_the_disk

__all__ = ["bridge", "no_waiting_for_the_disk"]
