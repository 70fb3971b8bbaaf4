"""Making moves with the keyboard alone."""
from harness import App, AppTest, wait_equal
from play.positions import CAPTURES, STANDARD_GAME


def go_to(app: App, square: str) -> None:
    """In a wide window the board lies on its side, with White at the left and file a at the top."""
    cursor = app.focused().name.split(",")[0]
    files, ranks = ord(square[0]) - ord(cursor[0]), int(square[1:]) - int(cursor[1:])
    app.key(*["Down" if files > 0 else "Up"] * abs(files),
            *["Right" if ranks > 0 else "Left"] * abs(ranks))
    wait_equal(lambda: "focused" in app.square(square).states, True)


def choose(app: App, *squares: str) -> None:
    for square in squares:
        go_to(app, square)
        app.key("Return")


class Keyboard(AppTest):
    def test_a_standard_game_is_played_with_arrows_and_enter(self) -> None:
        app = self.start()
        for move in STANDARD_GAME.split():
            source, goal = move.split("-")
            choose(app, source, goal)
            app.wait_piece(source, "empty")
        app.wait_title("White wins")

    def test_escape_drops_the_selection(self) -> None:
        app = self.start()
        choose(app, "c4")
        wait_equal(lambda: app.square("c5").description, "Legal move")
        app.key("Escape")
        wait_equal(lambda: app.square("c5").description, "")

    def test_a_face_is_chosen_and_the_focus_comes_back(self) -> None:
        app = self.start(text=CAPTURES)
        choose(app, "g4", "g5")
        # The face that captures most has the focus at first.
        wait_equal(lambda: app.focused().name, "circle 4")
        app.key("shift+Tab")
        wait_equal(lambda: app.focused().name, "circle 1")
        app.key("Return")
        wait_equal(lambda: app.focused().name, "g5, white pyramid 91, face 1 in use")

    def test_the_boards_keys_rest_while_a_face_is_chosen(self) -> None:
        app = self.start(text=CAPTURES)
        choose(app, "g4", "g5")
        wait_equal(lambda: app.focused().name, "circle 4")
        app.key("End", "Page_Up", "shift+Tab")
        wait_equal(lambda: app.focused().name, "circle 1")
        app.key("Escape")
        wait_equal(lambda: app.focused().name, "g5, empty")

    def test_a_move_is_typed(self) -> None:
        app = self.start()
        app.key("ctrl+l")
        wait_equal(lambda: app.focused().role, "text")
        app.type("c4-c6")
        app.key("Return")
        app.wait_text("Circles move exactly 1 square")
        app.key("ctrl+a")
        app.type("C4C5")
        app.key("Return")
        app.wait_piece("c5", "white circle 2")
