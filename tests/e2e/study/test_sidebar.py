"""The progressions in the sidebar."""
import re

from harness import App, AppTest, wait_equal

# White holds the 16 and has advanced the 25. Capturing the 7, or advancing the 20, would win.
NEARLY_WON = """
[Position]
16=. . . . . . . bS361
12=. . . bC7 . . . .
10=. . . wC2 . . . .
9=. wT25 . . . . . .
3=wT20 . . . . . . .
white-hand=T16
"""
CAPTURE_THE_7 = "7 16 25: Arithmetic, ratio 9. Capture the 7"
ADVANCE_THE_20 = "16 20 25: Geometric, ratio 5:4. Advance the 20"


def rows(app: App, heading: str) -> list[str]:
    """White's rows under a heading."""
    return [row.name for row in app.find(heading, "list").search(role="list item")]


class Sidebar(AppTest):
    def test_follows_moves_and_undo(self) -> None:
        app = self.start(text=NEARLY_WON)
        wait_equal(lambda: rows(app, "One piece from victory"), [CAPTURE_THE_7, ADVANCE_THE_20])

        app.play("d10-d11")
        app.find("White threatens to win with d11-d12")
        app.play("h16-h12")
        app.find("White can win now, with d11-d12")
        self.assertEqual(rows(app, "One piece from victory")[0], f"{CAPTURE_THE_7} with d11-d12")

        app.play("d11-d12")
        app.find("7 16 25: Arithmetic, ratio 9. Victoria magna: it wins", "list item")
        app.find("25 − 16 = 16 − 7")
        app.wait_gone(re.compile("can win now|threatens to win"))

        app.key("ctrl+z", "ctrl+z", "ctrl+z")
        app.find(CAPTURE_THE_7, "list item")
        app.wait_gone("Held")

    def test_follows_a_jump_in_the_move_list(self) -> None:
        app = self.start(text=NEARLY_WON + "[Game]\nmoves=d10-d11 h16-h12 d11-d10")
        app.click("Moves", "page tab")
        app.click(re.compile("h16-h12$"))
        app.click("Progressions", "page tab")
        app.find("White can win now, with d11-d12")

    def test_a_row_marks_its_pieces(self) -> None:
        app = self.start(text=NEARLY_WON)
        seven, twenty = app.square("d12"), app.square("a3")
        prisoner = app.find("black triangle 16")
        plain = {node: app.picture(node) for node in (seven, twenty, prisoner)}

        def marked() -> list[bool]:
            return [app.picture(node) != picture for node, picture in plain.items()]

        app.hover(CAPTURE_THE_7)
        wait_equal(marked, [True, False, True])
        app.hover("Progressions", "page tab")
        wait_equal(marked, [False, False, False])

        app.click(CAPTURE_THE_7)
        app.hover("Progressions", "page tab")
        app.key("Down")
        wait_equal(marked, [False, True, True])

    def test_pointing_foresees_without_moving_the_rows(self) -> None:
        app = self.start(text=NEARLY_WON + "[Game]\nmoves=d10-d11 h16-h12")
        row = app.find(ADVANCE_THE_20)
        place = app.screen_box(row)

        for square, words in [("d12", "Capturing the 7 wins: Victoria magna"),
                              ("h12", "Capturing the 361 completes nothing"),
                              ("b9", "Capturing the 25 completes nothing")]:
            app.hover(square)
            app.find(words)
            self.assertEqual(app.screen_box(row), place)

        app.click("d11")
        app.hover("d12")
        app.find("This move wins: Victoria magna")
        app.hover("c11")
        app.find("This move completes nothing")
        self.assertEqual(app.screen_box(row), place)

    def test_shows_a_few_and_the_rest_on_a_click(self) -> None:
        app = self.start(text="[Rules]\nharmony=army")
        wait_equal(lambda: len(rows(app, "One piece from victory")), 3)
        app.find(re.compile("No prisoner in it$"), "list item")

        app.click("Show 40 More", "push button")
        wait_equal(lambda: len(rows(app, "One piece from victory")), 43)
        app.click("Show Fewer", "push button")
        wait_equal(lambda: len(rows(app, "One piece from victory")), 3)

    def test_measures_minor_victories(self) -> None:
        app = self.start(text=NEARLY_WON + "[Rules]\nvictories=corpore;lite\n"
                                           "[Game]\nmoves=d10-d11 h16-h12")
        app.play("d11-d12")
        wait_equal(lambda: rows(app, "Minor victories"),
                   ["De corpore: 2 of 6 pieces",
                    "De lite: sum 23 of 400 · 3 of at most 11 digits"])

    def test_can_be_switched_off(self) -> None:
        app = self.start(text=NEARLY_WON)
        app.find(CAPTURE_THE_7)
        app.quit()
        app.preset({"show-progressions": "false"})
        app.start(text=NEARLY_WON)
        app.find("black triangle 16")
        self.assertEqual(app.find_all(CAPTURE_THE_7), [])
