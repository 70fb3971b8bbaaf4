"""Test This Game: its report, its fairer start and its games."""
from editor.editing import EditorTest

# A race of two circles to the enemy half, in which White is a step ahead.
RACE = ("[Position]\nfiles=4\nranks=10\n9=. . . bC3\n2=wC2 . . .\n"
        "white-hand=C4 C6\nblack-hand=C5 C7\n")


class Trial(EditorTest):
    def test_a_fairer_start_is_found_and_taken_into_the_design(self) -> None:
        app = self.edit(RACE)
        app.click("Test", "push button")
        app.wait_text("White can force a win in 7 moves")
        app.find("Favours White")
        app.click("Suggest a Fairer Start", "push button")
        app.wait_text("In 400 fresh games")
        app.click("Use This Start", "push button")
        app.wait_text("• New Design")

    def test_a_cancelled_test_keeps_its_games_and_opens_one(self) -> None:
        app = self.edit()
        app.key("ctrl+shift+Return")
        app.wait_text("So Far")
        app.click("Cancel", "push button")
        app.wait_gone("Progress of the test")
        app.click("The Shortest Game", "list item")
        app.wait_text("Computer, level 3")
