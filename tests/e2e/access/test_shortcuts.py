"""The list of shortcuts promises only keys that are bound, and leaves none of the window's out."""
import re
import unittest
from xml.etree import ElementTree

from harness.program import TESTS

SOURCE = TESTS.parent
EDITOR_GROUP = "Layout Editor"
# test_keyboard.py and the board's tests press these, and GTK itself binds F10.
BOUND_IN_CODE = {"Left Right Up Down", "Return", "Escape", "F10", "<Control>q"}


def listed() -> list[tuple[str, str]]:
    """Each row's group and keys."""
    rows, group = [], ""
    text = (SOURCE / "src/app/window/rith-shortcuts-window.c").read_text(encoding="utf-8")
    for title, keys in re.findall(r'\{ N_ \("([^"]+)"\)(?:, "([^"]+)")? \}', text):
        if keys:
            rows.append((group, keys))
        else:
            group = title
    return rows


def window_keys() -> set[str]:
    """The first key of each shortcut of the window and of the play view."""
    return {(trigger.text or "").split("|")[0]
            for name in ("window/rith-window.ui", "play/rith-play-view.ui")
            for trigger in ElementTree.parse(SOURCE / "ui" / name).iterfind(
                ".//property[@name='trigger']")}


class Shortcuts(unittest.TestCase):
    def test_those_of_the_game(self) -> None:
        keys = {keys for group, keys in listed() if group != EDITOR_GROUP or keys == "<Control>e"}
        self.assertEqual(keys - BOUND_IN_CODE, window_keys() - BOUND_IN_CODE)

    def test_those_of_the_editor(self) -> None:
        text = (SOURCE / "src/app/editor/rith-editor-actions.c").read_text(encoding="utf-8")
        bound = {key for keys in re.findall(r'\{ "editor\.[\w-]+", \w+, "([^"]+)" \}', text)
                 for key in keys.split("|")}
        keys = {keys for group, keys in listed() if group == EDITOR_GROUP}
        self.assertEqual(keys - bound, {"<Control>e"})
