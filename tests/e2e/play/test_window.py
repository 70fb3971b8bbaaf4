"""How the board lies in the window, and files on the command line."""
from harness import DATA, App, AppTest, wait_equal


def way_to_black(app: App) -> str:
    (white_x, white_y), (black_x, black_y) = app.point("a1"), app.point("a16")
    if white_y == black_y:
        return "right" if black_x > white_x else "left"
    return "up" if black_y < white_y else "down"


class Window(AppTest):
    def test_the_board_lies_or_stands_and_can_be_flipped(self) -> None:
        app = self.start()
        wait_equal(lambda: way_to_black(app), "right")
        app.menu("This Game", "Flip Board")
        wait_equal(lambda: way_to_black(app), "left")
        app.play("c4-c5")

        app.resize(360, 640)
        wait_equal(lambda: way_to_black(app), "down")
        app.key("ctrl+f")
        wait_equal(lambda: way_to_black(app), "up")
        app.play("c13-c12")
        self.assertEqual((app.piece("c5"), app.piece("c12")), ("white circle 2", "black circle 9"))

    def test_the_switcher_leads_to_each_place_and_stays_where_it_is(self) -> None:
        app = self.start()
        design = app.point("Go to Design")
        for place in ("Learn", "Study", "Design"):
            app.click(f"Go to {place}")
            app.wait_title(place)
            self.assertEqual(app.point("Go to Design"), design)
        app.key("alt+1")
        app.wait_title("White to move")

        app.resize(360, 640)
        wait_equal(lambda: app.point("Go to Design")[1] > app.point("a1")[1], True)

    def test_the_board_stays_where_it_is_whatever_bar_shows(self) -> None:
        app = self.make_app(size=(360, 640))
        app.preset({"window-size": "(360, 640)"})
        app.start()
        corners = app.point("a1"), app.point("h16")

        def check(bar: str) -> None:
            app.wait_text(bar)
            self.assertEqual((app.point("a1"), app.point("h16")), corners, bar)

        app.play("c4-c5")
        check("White moved the circle 2 from c4 to c5.")
        app.key("alt+Left")
        app.play("d4-d5")
        check("Back to Game")
        app.key("ctrl+l")
        app.find("Move", "text")
        check("Back to Game")
        app.key("ctrl+b", "ctrl+r")
        check("Close the Review")

    def test_it_plays_in_the_dark_at_scale_two(self) -> None:
        app = self.start(size=(900, 560), scale=2, dark=True)
        app.play("c4-c5")
        app.wait_piece("c5", "white circle 2")

    def test_a_file_on_the_command_line_is_opened(self) -> None:
        app = self.start(DATA / "examples" / "ambush-sum.rith")
        app.wait_title("Black to move")
        self.assertEqual([app.piece(square) for square in ("c6", "d6", "e6", "a3")],
                         ["white circle 4", "empty", "white circle 8", "empty"])

    def test_a_bad_file_is_explained_and_a_game_can_be_played(self) -> None:
        app = self.start(DATA / "examples" / "move-blocked.rith")
        app.wait_text("move 1, “c3-c6”: Blocked at c5")
        app.key("Escape")
        wait_equal(lambda: len(app.windows()), 1)
        app.play("c4-c5")
        app.wait_title("Black to move")

    def test_the_sidebar_has_a_set_width_that_follows_the_text_size(self) -> None:
        app = self.start(text_scale=1.25)
        sidebar = next(node for node in app.find("White’s plans").ancestors()
                       if node.role == "scroll pane")
        wait_equal(lambda: app.screen_box(sidebar).width, 405)
