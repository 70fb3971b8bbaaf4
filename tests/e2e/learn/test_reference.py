"""The Rules window."""
from harness import AppTest, wait_equal


class Reference(AppTest):
    def test_it_follows_the_rules_of_the_open_game(self) -> None:
        app = self.start(text="[Rules]\ntriangle-steps=2\nsiege=off\n[Game]\n", size=(360, 640))
        app.key("F1")
        app.wait_text("They move exactly 2 steps along a rank or a file.")
        self.assertIn("Ambush", app.window.labels())
        self.assertNotIn("Siege", app.window.labels())

        app.menu("Captures", button="Contents")
        view = app.screen_box(app.window)
        wait_equal(lambda: view.holds(app.screen_box(app.find("Captures", "label")).centre), True)
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)
