"""The questions that come before a capture or a win."""
from harness import App, AppTest, wait_equal

# b10-b9 takes the 12 by assault, and makes 4 8 12.
POSITION = """[Position]
16=bC3 . . . . . . .
11=. . . . . . wC8 .
10=. wC4 . . . . . .
9=. . . . . bT12 . .
"""


class WorkItOut(AppTest):
    def ask(self) -> App:
        app = self.make_app(size=(360, 640))
        app.preset({"work-it-out": "true"})
        app.start(text=POSITION)
        app.click("b10")
        app.click("b9")
        app.wait_text("An assault strikes the 12 on f9.")
        return app

    def test_the_move_waits_for_right_answers(self) -> None:
        app = self.ask()
        app.key("Return")
        app.wait_text("Write a whole number")
        app.type("4\t4")
        app.key("Return")
        app.wait_text("4 × 4 = 16, not 12.")
        app.type("4*3")
        app.key("Return")
        app.click("Geometric", "check box")
        app.click("Check", "push button")
        app.wait_text("8 ÷ 4 = 2, but 12 ÷ 8 = 3/2.")
        self.assertNotIn("wins", app.title)
        app.click("Arithmetic", "check box")
        app.key("Return")
        app.wait_title("White wins")

    def test_backing_out_leaves_the_move_unmade(self) -> None:
        app = self.ask()
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)
        app.play("g11-g12")
        self.assertEqual(app.piece("f9"), "black triangle 12")
