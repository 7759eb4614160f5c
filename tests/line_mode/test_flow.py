from tests.line_mode.hearing import hear, write_adventure
from tests.tui.screens.test_flow import INN


def test_a_conversation_says_only_what_is_new_and_a_return_names_the_scene(tmp_path):
    *_, asked, answered, _, woken, _ = hear(write_adventure(tmp_path, INN), "1", "2", "2", "3", "1")
    assert asked == "Which road?\n1. High\n2. Low"
    assert answered == "She shrugs.\n1. Hum\n2. Ask the way\n3. Sleep"
    assert woken.startswith("You wake.\nScene: The inn.\nA low room.\n")
