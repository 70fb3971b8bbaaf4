"""The goal, the plans and the progressions of a game."""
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
CAPTURE_THE_7 = re.compile(r"^7 16 25: Arithmetic, \d moves?\. Capture the 7$")
ADVANCE_THE_20 = "16 20 25: Geometric, 2 moves. Advance the 20"
GOAL = re.compile("^Win with a harmony: three numbers")


def rows(app: App, heading: str) -> list[str]:
    """White's rows under a heading."""
    return [row.name for row in app.find(heading, "list").search(role="list item")]


class Sidebar(AppTest):
    def test_warns_of_a_win_and_names_it_when_asked(self) -> None:
        app = self.start(text=NEARLY_WON)
        app.find(GOAL)
        place = app.screen_box(app.square("a1"))

        app.play("d10-d11")
        app.find("White can win next move")
        self.assertEqual(app.screen_box(app.square("a1")), place)
        app.play("h16-h12")
        app.find("7 16 25: Arithmetic, 1 move. Capture the 7")
        self.assertEqual(app.find_all(re.compile("d11.d12")), [])
        app.click("Moves", "page tab")
        app.click("White can win now", "push button")
        app.find("White can win with d11-d12")

        app.play("d11-d12")
        app.click("Plans", "page tab")
        app.find("7 16 25: Arithmetic, difference +9. Victoria magna: it wins", "list item")
        app.wait_gone(re.compile("can win|Advance the"))

        app.key("ctrl+z")
        app.find("White can win now")
        app.key("ctrl+k")
        app.find("White can win with d11-d12")

    def test_strips_keep_the_race_in_sight_on_a_narrow_window(self) -> None:
        app = self.start(text=NEARLY_WON, size=(360, 640))
        app.find(GOAL)
        app.find("1 captured: 16")
        app.find(CAPTURE_THE_7)
        app.play("d10-d11")
        app.find("White can win next move")
        app.key("F9")
        wait_equal(lambda: len(app.find_all("White can win next move", "push button")), 2)

    def test_a_plan_is_marked_while_pointed_at_or_pinned(self) -> None:
        app = self.start(text=NEARLY_WON)
        nodes = (app.square("d12"), app.square("a3"), app.find("black triangle 16"))
        plain = {node: app.picture(node) for node in nodes}

        def marked() -> list[bool]:
            return [app.picture(node) != picture for node, picture in plain.items()]

        app.hover(CAPTURE_THE_7)
        wait_equal(marked, [True, False, True])
        app.hover("Plans", "page tab")
        wait_equal(marked, [False, False, False])

        app.click(ADVANCE_THE_20)
        app.hover("Plans", "page tab")
        wait_equal(lambda: marked()[1:], [True, True])
        app.play("d10-d11")
        wait_equal(lambda: "pressed" in app.find(ADVANCE_THE_20).states, True)
        app.click(ADVANCE_THE_20)
        app.hover("Plans", "page tab")
        wait_equal(lambda: marked()[1:], [False, False])

        app.play("h16-h12")
        app.key("ctrl+j")
        wait_equal(lambda: "pressed" in app.find(CAPTURE_THE_7).states, True)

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
        app.click(app.find_all("All Progressions")[0])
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
