"""The Study view."""
import csv
import re
from pathlib import Path
from typing import Any

from harness import App, AppTest, wait_equal, wait_until

FIELD = "Numbers to study"

# White takes the 3 at move 1, the 5 at move 3 and the 49 at move 5.
THREE_CAPTURES = """
[Position]
16=. . . . . . . bS361
7=bC49 . . . . . . .
6=bC5 . . . . . . .
5=bC3 . . . . . . .
4=wC2 . . . . . . .
[Game]
moves=a4-a5 h16-h12 a5-a6 h12-h16 a6-a7
"""


def listed(app: App) -> list[str]:
    """The values of each row."""
    return [row.name.split(":")[0] for row in app.find_all(re.compile(r"^\d[\d ]+:"), "list item")]


def export(app: App, button: str, name: str) -> Path:
    app.click(button, "push button")
    app.choose_file(app.home / name)
    app.wait_text(f"Saved as “{name}”")
    return app.home / name


def choose(app: App, filter_name: str, steps: int) -> None:
    app.click(filter_name, "combo box")
    wait_until(lambda: any(node.has_surface for node in app.window.walk()), "the choices")
    app.key(*["Down"] * steps, "Return")


class Timeline(AppTest):
    def test_keys_and_pointer_move_the_board_and_it_exports(self) -> None:
        app = self.start(text=THREE_CAPTURES.replace("bC49", "bC7").removesuffix(" a6-a7\n"))
        app.key("ctrl+t")
        app.wait_text("Best capture: the 7 on a7 completes")
        timeline = app.find("Timeline", "slider")
        self.assertEqual(timeline.description, "4. Black h12-h16")

        app.key("Prior")
        app.find("3. White a5-a6")
        app.wait_text("Captured: 5")
        app.wait_piece("h12", "black square 361")
        self.assertFalse(app.find("Hear It", "push button").sensitive)
        app.key("Down", "ctrl+h")
        wait_equal(lambda: timeline.description.split(": ")[-1], "Arithmetic. One move away")
        self.assertTrue(app.find("Hear It", "push button").sensitive)

        app.drag(timeline, app.find("Hear It", "push button"))
        app.find("Start")
        app.wait_piece("a4", "white circle 2")
        app.click("Next Position", "push button")
        app.find("1. White a4-a5")

        for item, name, part in (("Export List…", "a.csv", "3,white,a5-a6,white,captured,5"),
                                 ("Export Picture…", "a.svg", "<svg")):
            app.menu(item, button="Export")
            app.choose_file(app.home / name)
            app.wait_text(f"Saved as “{name}”")
            self.assertIn(part, (app.home / name).read_text())

        app.click("Numbers", "page tab")
        app.click("Use White’s Captures", "push button")
        wait_equal(lambda: app.find(FIELD).text, "3")


class Study(AppTest):
    def study(self, **options: Any) -> App:
        app = self.start(**options)
        app.key("ctrl+t")
        app.click("Numbers", "page tab")
        app.click(FIELD, "text")
        return app

    def test_typed_numbers(self) -> None:
        app = self.study()
        app.type("12, 4 9;6")
        wait_equal(lambda: listed(app), ["4 6 9 12", "4 6 9", "4 6 12", "6 9 12"])
        app.find(re.compile("^4 6 9 12: .* Grand victory$"), "image")

        app.click(re.compile("^4 6 12: Harmonic, ratio ×3"), "list item")
        picture = app.find(re.compile("^4 6 12:"), "image")
        self.assertEqual(picture.description.splitlines(), [
            "12 ÷ 4 = (12 − 6) ÷ (6 − 4)", "4 to 6: sesquialter, fifth", "6 to 12: double, octave",
            "4 to 12: triple, twelfth", "The reciprocals are arithmetic: 1/4 − 1/6 = 1/6 − 1/12"])
        app.wait_text("Best capture for White: the 3 completes")

    def test_what_is_no_number_gets_a_message(self) -> None:
        app = self.study()
        app.type("3 4 6 <b>")
        app.find("“<b>” is not a whole number from 1 to 9999")
        wait_equal(lambda: listed(app), list[str]())
        app.key(*["BackSpace"] * 3)
        wait_equal(lambda: listed(app), ["3 4 6"])
        app.wait_gone(re.compile("not a whole number"))

    def test_clicked_pieces_and_further_values(self) -> None:
        app = self.study()
        app.click("white circle 4", "check box")
        app.click("black triangle 12", "check box")
        wait_equal(lambda: app.find(FIELD).text, "4 12")
        self.assertEqual(app.find("Further values").description, "6 8 20 36")
        self.assertEqual(app.find("white circle 8", "check box").description,
                         "It would complete a harmony")

        app.click("white circle 6", "check box")
        wait_equal(lambda: listed(app), ["4 6 12"])
        app.click(re.compile("^One Short"))
        app.find(re.compile("^3 4 6: .* Add 3, a black piece$"), "list item")

        app.click("white triangle 6", "check box")
        wait_equal(lambda: app.find(FIELD).text, "4 12")
        app.fill(FIELD, "100 104")
        app.find(re.compile("^100 102 104: .* Add 102, which no piece has$"), "list item")

    def test_captures_at_any_move_leave_the_game_alone(self) -> None:
        app = self.study(text=THREE_CAPTURES)
        app.click("Use White’s Captures", "push button")
        wait_equal(lambda: app.find(FIELD).text, "3 5 49")
        self.assertFalse(app.find("Use Black’s Captures", "push button").sensitive)

        app.click("After move", "label")
        app.key("alt+m", "Down", "Down")
        app.find("a5-a6")
        app.click("Use White’s Captures", "push button")
        wait_equal(lambda: app.find(FIELD).text, "3 5")

        app.key("ctrl+z", "Escape")
        app.wait_piece("a7", "white circle 2")

    def test_catalogue_filters_and_chart(self) -> None:
        app = self.study()
        app.click("Catalogue", "page tab")
        choose(app, "Grade", 1)
        app.find("110 found")
        choose(app, "Kind", 2)
        app.fill("Contains", "2", "text")
        wait_equal(lambda: listed(app), ["2 4 8", "2 12 72"])
        choose(app, "Side that can make it", 1)
        wait_equal(lambda: listed(app), ["2 12 72"])
        app.find("Worth capturing for White")

        app.click(re.compile("^225 is in"), "list item")
        wait_equal(lambda: app.find("Contains", "text").text, "225")
        wait_until(lambda: all("225" in values for values in listed(app)), "the list to follow")
        app.fill("Contains", "many", "text")
        app.wait_text("“many” is not a whole number")

    def test_armies_show_their_formulas(self) -> None:
        app = self.study()
        app.click("Armies", "page tab")
        app.hover("black square 361", "push button")
        app.find("(2 × 9 + 1)² = 361")
        app.click("white triangle 49", "push button")
        app.hover("Armies", "page tab")
        app.key("Down")
        app.find("42 + 49 = 91 = 1² + 2² + 3² + 4² + 5² + 6²")

    def test_exports(self) -> None:
        app = self.study()
        app.type("3 4 6")
        wait_equal(lambda: listed(app), ["3 4 6"])
        with export(app, "Export List…", "list.csv").open(newline="") as table:
            self.assertEqual([(row["values"], row["kinds"]) for row in csv.DictReader(table)],
                             [("3 4 6", "harmonic")])
        self.assertIn("<svg", export(app, "Export Picture…", "a.svg").read_text())
        self.assertEqual(export(app, "Export Picture…", "b.png").read_bytes()[1:4], b"PNG")

    def test_on_a_phone(self) -> None:
        app = self.study(size=(360, 640))
        app.click("Pieces")
        for piece in "white circle 2", "white circle 4", "white circle 8":
            app.click(piece, "check box")
        app.click("List")
        app.click(re.compile("^2 4 8:"), "list item", times=2)
        app.find(re.compile("^2 4 8: Geometric"), "image")
        app.wait_gone(FIELD)
        self.assertEqual(app.screen_box(app.window).width, 360)
