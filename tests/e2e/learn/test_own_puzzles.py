"""Making a set of puzzles, and solving one from a file."""
from harness import AppTest, wait_equal

ASSAULT = """[Position]
12=. . . bT30 . . . .
7=. . . wC6 . . . .
"""

# The second is done only by entering the 6, on a board smaller than the usual.
SET = f"""[Rithmomachia]
name=Week <1> & more
[Puzzle]
goal=capture
solution=d7-d6
{ASSAULT}
[Puzzle]
goal=reach
square=a1
solution=C6*@a1
[Rules]
prisoners=reserve
[Position]
files=4
ranks=6
6=. . . bC5
3=. . wC2 .
white-hand=C6*
"""


class OwnPuzzles(AppTest):
    def test_a_made_puzzle_is_saved_and_solved(self) -> None:
        app = self.start(text=ASSAULT + "[Game]\n")
        app.menu("File", "Make a Puzzle…")
        app.wait_text("d7-d6: Assault 6 × 5 = 30")
        app.fill("Hint", "Step <b>back</b>.", "text")
        app.click("Add", "push button")
        app.choose_file(app.home / "Mine.rith")
        app.wait_text("“Mine.rith” has 1 puzzle")
        app.click("Open", "push button")
        app.click("Start", "push button")
        app.click("Hint", "push button")
        app.wait_text("Step <b>back</b>.")
        app.play("d7-d6")
        app.wait_text("Well Done")

    def test_progress_outlasts_a_restart_and_a_removal(self) -> None:
        app = self.make_app(size=(360, 640))
        path = app.home / "week.rith"
        path.write_text(SET)
        app.start(path)
        app.wait_text("Puzzle 1 of 2")
        app.play("d7-d6")
        app.wait_text("Well Done")

        app.restart(path)
        app.wait_text("Puzzle 2 of 2")
        app.click("white circle 6, prisoner", "push button")
        app.click("a1")
        app.click("All Puzzles", "push button")
        app.wait_text("Week <1> & more")
        app.wait_text("2 of 2 puzzles solved")
        app.click("Remove Puzzle 1", "push button")
        app.click("Remove", "push button")
        app.wait_text("1 of 1 puzzle solved")
        wait_equal(lambda: path.read_text().count("[Puzzle]"), 1)
