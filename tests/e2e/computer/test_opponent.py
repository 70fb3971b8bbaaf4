"""Playing against the computer, and watching it play itself."""
import re

from harness import App, AppTest
from harness.waiting import wait_until

AGAINST_LEVEL = "[Game]\nblack-level={}\n"
# With no victory to aim at, the game outlasts the test.
ENDLESS_MATCH = """[Rules]
victories=none
quiet-limit=0
[Game]
white-level=1
black-level=1
"""


def made_moves(app: App) -> list[str]:
    app.click("Moves")
    return [row.name.split()[1] for row in app.find_all(re.compile(r"\d+\. "), "list item")]


class Opponent(AppTest):
    def start_thinking(self) -> App:
        """The top level thinks for two seconds over its answer."""
        app = self.start(text=AGAINST_LEVEL.format(5))
        app.play("c4-c5")
        return app

    def test_the_welcome_offers_a_game(self) -> None:
        app = self.make_app()
        app.preset({"welcomed": "false"})
        app.start()
        app.click("Play the Computer")
        app.wait_text("Computer, level 1")
        app.play("c4-c5")
        app.wait_text("move 3")
        app.restart()
        app.wait_text("Computer, level 1")
        self.assertEqual(app.find_all("Play the Computer"), [])

    def test_it_opens_as_white_and_the_board_turns(self) -> None:
        app = self.start(text="[Game]\nwhite-level=1\n")
        app.wait_title("Black to move")
        self.assertGreater(app.point("a1")[0], app.point("a16")[0])
        self.assertNotIn("sensitive", app.find("Undo", "push button").states)

    def test_undo_and_redo_go_to_the_persons_turn(self) -> None:
        app = self.start(text=AGAINST_LEVEL.format(1))
        app.play("c4-c5")
        app.wait_text("move 3")
        app.click("Undo")
        app.wait_text("move 1")
        app.wait_piece("c4", "white circle 2")
        app.click("Redo")
        app.wait_text("move 3")
        app.wait_piece("c5", "white circle 2")

    def test_move_now(self) -> None:
        app = self.start_thinking()
        app.key("ctrl+m")
        app.wait_text("move 3")
        self.assertEqual(len(made_moves(app)), 2)

    def test_no_stale_move_follows_undo(self) -> None:
        app = self.start_thinking()
        app.key("ctrl+z")
        app.wait_piece("c4", "white circle 2")
        app.play("f4-f5")
        app.wait_text("move 3")
        moves = made_moves(app)
        self.assertEqual((len(moves), moves[0]), (2, "f4-f5"))

    def test_it_waits_while_the_editor_is_open(self) -> None:
        app = self.start_thinking()
        app.key("ctrl+e")
        app.wait_title("Design")
        app.key("Escape")
        app.wait_text("move 3")
        self.assertEqual(len(made_moves(app)), 2)

    def test_quitting_during_a_search(self) -> None:
        app = self.start_thinking()
        app.restart()
        app.wait_text("move 3")
        self.assertEqual(made_moves(app)[0], "c4-c5")

    def test_two_computers_can_be_paused(self) -> None:
        app = self.start(text=ENDLESS_MATCH)
        app.wait_text("The computer is thinking")
        app.wait_title("Black to move")
        app.click("Pause", "push button")
        app.wait_text("The computer is paused")
        paused_at, title = made_moves(app), app.title
        app.click("Plans")
        self.assertEqual(made_moves(app), paused_at)
        app.click("Pause", "push button")
        wait_until(lambda: app.title != title, "another move")
