"""The Rules window."""
from harness import AppTest, wait_equal

GAME = """[Rules]
triangle-steps=2
siege=off
[Position]
ranks=8
8=bC3 . . . . . . .
1=wC2 . . . . . . .
"""


class Reference(AppTest):
    def test_it_follows_the_rules_of_the_open_game(self) -> None:
        app = self.start(text=GAME, size=(360, 640))
        app.key("F1")
        app.wait_text("They move exactly 2 steps along a rank or a file.")
        app.wait_text("8 files (the columns) and 8 ranks")
        self.assertIn("Ambush", app.window.labels())
        self.assertNotIn("Siege", app.window.labels())

        app.menu("Captures", button="Contents")
        view = app.screen_box(app.window)
        wait_equal(lambda: view.holds(app.screen_box(app.find("Captures", "label")).centre), True)
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)

    def test_it_follows_a_lesson_or_a_design_on_show(self) -> None:
        app = self.start(text=GAME)
        app.activate("win.show-lessons")
        app.wait_text("Lesson 1")
        app.key("F1")
        app.wait_text("They move exactly 3 steps along a rank or a file.")
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)

        app.key("alt+4")
        app.wait_piece("a1", "white circle 2")
        app.key("ctrl+Delete")
        app.wait_piece("a1", "empty")
        app.key("F1")
        app.wait_text("They move exactly 2 steps along a rank or a file.")
