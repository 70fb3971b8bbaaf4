"""The questions that come before a capture or a win."""
from harness import App, AppTest, wait_equal

# b10-b9 takes the 12 by assault, and makes 4 8 12.
POSITION = """[Position]
16=bC3 . . . . . . .
11=. . . . . . wC8 .
10=. wC4 . . . . . .
9=. . . . . bT12 . .
"""

# b6-b7 takes the 81 by a power, and the 6 by the progression 3 4 6.
OLDER_CAPTURES = """[Rules]
capture-by-power=true
capture-by-progression=true
[Position]
16=bC5 . . . . . . .
8=. bC6 wC4 . . . . .
7=bC81 . . . . . . .
6=. wC3 . . . . . .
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

    def test_the_victim_is_found_before_the_sum(self) -> None:
        app = self.make_app(size=(360, 640))
        app.preset({"work-it-out": "true", "find-the-victim": "true"})
        app.start(text=POSITION)
        app.click("b10")
        app.click("b9")
        app.wait_text("This move strikes 1 piece.")
        app.key("Return")
        app.wait_text("Choose an enemy piece.")
        app.key("Right", "Right", "Right", "Right", "Return")
        app.wait_text("An assault strikes the 12 on f9.")

    def test_backing_out_leaves_the_move_unmade(self) -> None:
        app = self.ask()
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)
        app.play("g11-g12")
        self.assertEqual(app.piece("f9"), "black triangle 12")

    def test_a_power_and_then_a_progression_are_asked_in_one_move(self) -> None:
        app = self.make_app(size=(360, 640))
        app.preset({"work-it-out": "true"})
        app.start(text=OLDER_CAPTURES)
        app.click("b6")
        app.click("b7")
        app.wait_text("To what power must 3 be raised to make 81?")
        app.type("4")
        app.key("Return")
        app.click("Harmonic", "check box")
        app.click("Check", "push button")
        app.wait_piece("b7", "white circle 3")
