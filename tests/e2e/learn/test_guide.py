"""The guided first game."""
from harness import AppTest, wait_until


class Guide(AppTest):
    def test_it_leads_from_the_welcome_past_a_stray_move_to_a_real_game(self) -> None:
        app = self.start(size=(360, 640))
        app.click("Guided Game", "push button")
        app.wait_text("You win by gathering three numbers")
        app.click("Start", "push button")
        app.play("d2-d1")
        app.wait_text("no harm is done")
        for move in ("c3-c4", "c4-c5", "e1-e4", "e4-e7", "b2-b3", "b3-b4"):
            start, end = move.split("-")
            wait_until(lambda: f"from {start} to {end}" in app.square(start).description)
            app.play(move)
        app.wait_text("6, 9 and 12 are an arithmetic")
        app.click("Play a Quick Game", "push button")
        app.wait_title("to move")
        app.wait_piece("b2", "white circle 2")
        self.assertEqual(app.find_all("Dismiss the Welcome"), [])
