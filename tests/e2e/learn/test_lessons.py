"""Lessons and puzzles, by clicks and by keys."""
import configparser
import re
from pathlib import Path

from harness import App, AppTest, wait_equal
from harness.program import TESTS

LEARN = TESTS.parent / "data" / "learn"
PHONE = (360, 640)


def read(path: Path) -> tuple[str, str]:
    """A lesson's task and its solution."""
    file = configparser.ConfigParser(interpolation=None)
    file.read(path, encoding="utf-8")
    return file["X-Lesson"]["task"], file["X-Lesson"]["solution"]


def ask_for_move(app: App) -> str:
    app.click("Hint", "push button")
    wait_equal(lambda: len(app.find_all("Hint", "label")), 2)
    app.click("Hint", "push button")
    return "-".join(re.findall(r"[a-h]\d+", app.wait_text("Move from").name))


class Lessons(AppTest):
    def begin(self, size: tuple[int, int] = (1366, 768)) -> App:
        app = self.start(size=size)
        app.activate("win.show-lessons")
        app.wait_text("Lesson 1 of")
        return app

    def test_they_lead_to_a_game_against_the_computer(self) -> None:
        app = self.begin()
        lessons = sorted((LEARN / "lessons").iterdir())
        for path in lessons:
            task, solution = read(path)
            app.wait_text(task)
            app.play(solution)
            app.click("Play the Computer" if path == lessons[-1] else "Next Lesson", "push button")

        app.wait_piece("c4", "white circle 2")
        app.play("c4-c5")
        app.wait_text("Black moved the")

    def test_a_wrong_try_is_explained_and_progress_is_kept_on_a_phone(self) -> None:
        app = self.begin(PHONE)
        app.click("Back to the List")
        app.click("Assault", "list item")
        app.play("d7-d8")
        app.wait_text("6 × 3 = 18, not 30.")
        app.click("Try Again", "push button")
        app.wait_piece("d7", "white circle 6")
        app.play(ask_for_move(app))
        app.wait_text("Assault 6 × 5 = 30")

        app.restart()
        app.activate("win.show-lessons")
        app.wait_text("1 of 24 lessons done")
        self.assertEqual(app.find("Assault", "list item").description, "Done")
        self.assertEqual(app.find("Ambush", "list item").description, "")

    def test_by_keyboard_alone(self) -> None:
        app = self.begin()
        wait_equal(lambda: app.focused().name, "d7, white circle 2")
        app.key("Return", "Up", "Return")
        wait_equal(lambda: app.focused().name, "Try Again")
        app.key("Return")
        wait_equal(lambda: app.focused().name, "c7, empty")
        app.key("Down", "Return", "Right", "Return")
        wait_equal(lambda: app.focused().name, "Next Lesson")
        app.key("Return")
        app.wait_text("Lesson 2 of")
        app.key("alt+Left")
        wait_equal(lambda: app.focused().name, "Continue")


class Puzzles(AppTest):
    def test_a_win_in_two_is_played_out_against_a_defence(self) -> None:
        path = next((LEARN / "puzzles").glob("*-win-two-2.rith"))
        tile = re.compile(f"Puzzle {int(path.name[:3])},")
        app = self.start(size=PHONE)
        app.activate("win.show-puzzles")
        app.click(tile, "push button")
        app.wait_text("Win in two moves.")
        app.play(read(path)[1])
        app.wait_text("1 Move Left")
        app.play(ask_for_move(app))
        app.wait_text("Victoria magna")
        app.click("Back to the List")
        wait_equal(lambda: app.find(tile, "push button").description, "Done")
