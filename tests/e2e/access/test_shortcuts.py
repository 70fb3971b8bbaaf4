"""The list of shortcuts promises only keys that the editor binds. It binds the window's itself."""
import re
import unittest

from harness.program import TESTS

SOURCE = TESTS.parent / "src/app"


class Shortcuts(unittest.TestCase):
    def test_those_of_the_editor(self) -> None:
        table = (SOURCE / "window/rith-shortcuts-window.c").read_text(encoding="utf-8")
        group = table.split('{ N_ ("Designing") },')[1].split(") },")[0]
        listed = set(re.findall(r', "([^"]+)" \}', group))
        code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("editor/*.c"))
        bound = {key for keys in re.findall(r'\{ "editor\.[\w-]+", \w+, "([^"]+)" \}', code)
                 for key in keys.split("|")}
        self.assertIn("F2", listed)
        # The board has these two.
        self.assertEqual(listed - bound, {"c t s p", "<Shift>Right"})

    def test_no_key_of_the_window_has_two_actions(self) -> None:
        table = (SOURCE / "window/rith-shortcuts-window.c").read_text(encoding="utf-8")
        keys = [key for listed in re.findall(r'"([^"]+)",\s+"(?:win|app|window)\.', table)
                for key in listed.split("|")]
        self.assertIn("F9", keys)
        self.assertEqual([key for key in keys if keys.count(key) > 1], [])
