"""Ending a game, and what is offered afterwards."""
from harness import App, AppTest, wait_equal
from play.positions import STANDARD_GAME, standard_game


def answer(app: App, question: str, button: str) -> None:
    wait_equal(lambda: app.window.name, question)
    app.click(button, "push button")
    wait_equal(lambda: len(app.windows()), 1)


class Endings(AppTest):
    def test_resigning_asks_first_and_can_be_undone(self) -> None:
        app = self.start(text=standard_game("c4-c5"))
        app.menu("This Game", "Resign…")
        answer(app, "Resign as Black?", "Cancel")
        self.assertIn("Black to move", app.title)

        app.menu("This Game", "Resign…")
        answer(app, "Resign as Black?", "Resign")
        app.wait_title("White wins")
        app.find("Black resigned.")
        self.assertEqual(app.find_all("Play On"), [])

        app.click("Undo")
        app.wait_title("Black to move")
        self.assertEqual(app.piece("c5"), "white circle 2")

    def test_a_draw_is_agreed(self) -> None:
        app = self.start()
        app.menu("This Game", "Agree a Draw…")
        answer(app, "Agree a Draw?", "Agree")
        app.wait_title("Draw")
        app.find("The players agreed a draw.")

    def test_a_third_repetition_is_a_draw(self) -> None:
        app = self.start(text=standard_game("c4-c5 c13-c12 c5-c4 c12-c13 c4-c5 c13-c12 c5-c4"))
        app.play("c12-c13")
        app.wait_title("Draw")
        app.find("The same position stands for the third time.")

    def test_play_on_goes_on_without_victories(self) -> None:
        app = self.start(text=standard_game(STANDARD_GAME))
        app.wait_title("White wins")
        app.click("Play On")
        app.wait_title("Black to move")
        app.play("c13-c12 c4-c5")
        app.wait_title("Black to move")
        self.assertEqual(app.piece("g12"), "white triangle 9")

    def test_new_game_starts_afresh(self) -> None:
        app = self.start(text=standard_game(STANDARD_GAME))
        app.click("New Game", "push button")
        wait_equal(lambda: len(app.windows()), 2)
        app.key("Return")
        app.wait_title("White to move")
        wait_equal(lambda: len(app.windows()), 1)
        app.wait_piece("a3", "white triangle 9")

    def test_time_runs_out_and_a_rematch_changes_sides(self) -> None:
        app = self.make_app()
        app.preset({"sounds": "true"})
        app.start(text="[Game]\nwhite=Ada\nblack=Ben\ntime-control=600+5\n"
                       "moves=c4-c5 {[%clk 0:00:01]} c13-c12\n")
        app.wait_title("Ada to move")
        app.click("Pause")
        app.wait_title("Ben wins")
        app.find("Ada ran out of time.")

        app.click("Rematch", "push button")
        app.wait_title("Ben to move")
        app.play("c4-c5")
        app.restart()
        app.wait_title("Ada to move")
        app.find("Ben: Score 1")
        app.find("Ben: 10:05")
