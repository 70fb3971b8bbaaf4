"""Hints, analysis, and the review of a game."""
import re

from harness import AppTest

# The 9 can land on the 100, which makes 81 90 100.
ONE_MOVE_FROM_VICTORY = """[Position]
16=. . . . . . . bC7
6=. . bT100 . . . . .
3=. . wT9 . . . . .
1=. . . . . . . wC2
white-hand=C81 T90
[Game]
"""
MISSED_WIN = ONE_MOVE_FROM_VICTORY + "moves=h1-g1 c6-c3\n"


class Advice(AppTest):
    def test_a_hint_gives_the_move_and_its_reason(self) -> None:
        app = self.start(text=ONE_MOVE_FROM_VICTORY)
        before = app.picture(app.square("c5"))
        app.click("Hint")
        hint = app.wait_text("Hint: c3-c6").name
        self.assertIn("81, 90 and 100", hint)
        self.assertNotEqual(app.picture(app.square("c5")), before)

    def test_a_review_marks_the_missed_win_and_keeps_the_game(self) -> None:
        app = self.start(text=MISSED_WIN)
        app.key("ctrl+r")
        app.find("Graph of the evaluation")
        app.click(re.compile(r"1\. h1-g1.*Missed"), "list item")
        app.wait_text("Missed win: h1-g1 lets a win go")
        app.click("Try It")
        app.wait_title("White wins")
        app.click("Back to Game")
        app.find(re.compile(r"2\. c6-c3"), "list item")
        app.click("Next Mistake")
        app.wait_piece("g1", "white circle 2")

    def test_a_mistake_is_retried_and_the_review_kept(self) -> None:
        app = self.start(text=MISSED_WIN + "white=Ada_L\n")
        app.key("ctrl+r")
        app.menu("Retry Ada_L’s Mistakes", button="Review Menu")
        app.wait_text("Find a better move")
        app.wait_gone(re.compile(r"2\. c6-c3"), "list item")
        app.play("c3-c6")
        app.wait_text("Well found")
        app.click("Back to the Review")
        app.key("ctrl+shift+k")
        app.find(re.compile(r"1\. h1-g1\?.*lets a win go"), "list item")

    def test_a_line_of_the_analysis_is_added_and_a_piece_is_picked(self) -> None:
        app = self.start(text=ONE_MOVE_FROM_VICTORY)
        app.key("F7")
        app.click(re.compile("White wins in 1: 81 90 100. c3-c6"))
        app.click("Back to Game")
        app.key("ctrl+i")
        app.click("c6")
        app.find(re.compile("Encounter with 100. 1 move. The 9 on c3"))
        app.key("Escape")
        app.play("c3-c6")
        app.wait_title("White wins")

    def test_a_review_can_be_cancelled(self) -> None:
        shuttle = " ".join(f"c{rank}-c{rank + 1} f{17 - rank}-f{16 - rank}" for rank in range(4, 8))
        app = self.start(text=f"[Game]\nmoves={shuttle} c8-b8 f9-g9 b8-a8 g9-h9\n")
        app.key("ctrl+r", "alt+c")
        app.wait_gone("Reviewing the game…")
        app.play("d4-d5")
        self.assertEqual(app.find_all("Graph of the evaluation"), [])

    def test_moves_tried_from_an_earlier_position_keep_the_game(self) -> None:
        app = self.start(text="[Game]\nmoves=c4-c5 c13-c12 c5-c6\n")
        app.key("alt+Home")
        app.wait_piece("c4", "white circle 2")
        app.play("f4-f5")
        app.click("Back to Game")
        app.key("alt+End")
        app.wait_piece("c6", "white circle 2")
        app.wait_piece("f4", "white circle 8")
