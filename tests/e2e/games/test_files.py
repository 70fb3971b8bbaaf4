"""Opening and saving the user's files, and the archive of earlier games."""
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from harness import App, AppTest, wait_equal, wait_until
from harness.screen import surfaces
from preferences.steps import DATA_FOLDER, close_dialog, open_dialog, wait_move_number, wait_windows

GAMES = f"{DATA_FOLDER}/games"
LAYOUT = "[Position]\n16=bC7 . . . . . . .\n1=wC2 . . . . . . .\n"


def open_file(app: App, path: Path) -> None:
    open_dialog(app, "ctrl+o")
    app.choose_file(path)


def start_new_game(app: App) -> None:
    open_dialog(app, "ctrl+n")
    close_dialog(app, "Return")
    wait_move_number(app, 1)


def show_earlier_games(app: App) -> None:
    app.menu("Earlier Games")
    app.find("Earlier Games", "label")


def archived_moves(app: App) -> list[str]:
    texts = [path.read_text() for path in (app.home / GAMES).glob("*.rith")]
    return sorted(moves for text in texts for moves in re.findall("moves=(.+)", text))


class OwnFiles(AppTest):
    def test_save_asks_once_and_moves_leave_the_file_alone(self) -> None:
        app = self.start()
        path = app.home / "mine.rith"
        app.play("c4-c5")
        open_dialog(app, "ctrl+s")
        app.choose_file(path)
        app.wait_text("Saved as “mine.rith”")

        app.play("c13-c12")
        self.assertIn("moves=c4-c5\n", path.read_text())
        app.wait_title("• White to move")
        app.key("ctrl+s")
        wait_equal(lambda: app.title, "White to move")
        wait_until(lambda: "moves=c4-c5 c13-c12\n" in path.read_text(), "the second move")

    def test_keys_work_after_a_submenu(self) -> None:
        app = self.start()
        app.play("c4-c5")
        app.menu("This Game", "Flip Board")
        app.wait_gone("Flip Board")
        app.key("ctrl+z")
        wait_move_number(app, 1)

    def test_a_changed_file_is_not_overwritten_unasked(self) -> None:
        app = self.make_app()
        path = app.write("folder/mine.rith", "[Game]\nmoves=c4-c5")
        app.start(path)
        path.write_text("[Game]\nmoves=d4-d5 d13-d12")
        open_dialog(app, "ctrl+s")
        app.click("Save As…", "label")

        # The chooser starts beside the file, and its extension is added.
        app.find("Other Locations")
        app.key("ctrl+a")
        app.type("mine")
        app.key("Return")
        app.click("Replace", "label")
        app.wait_text("The File Has Changed")
        self.assertIn("d4-d5", path.read_text())
        app.click("Overwrite", "label")
        wait_until(lambda: "moves=c4-c5\n" in path.read_text(), "the file to be overwritten")

    def test_a_picture_is_turned_as_the_board_is(self) -> None:
        app = self.start()
        for name in "upright", "flipped":
            app.activate("win.export-position")
            wait_windows(app, 2)
            app.choose_file(app.home / name)
            app.wait_text(f"Saved as “{name}.png”")
            app.activate("win.flip")
        self.assertNotEqual((app.home / "upright.png").read_bytes(),
                            (app.home / "flipped.png").read_bytes())

    def test_a_failed_save_says_so(self) -> None:
        app = self.make_app()
        path = app.write("folder/mine.rith", "[Game]\nmoves=c4-c5")
        app.start(path)
        path.parent.rename(app.home / "elsewhere")
        app.key("ctrl+s")
        app.wait_text("Could Not Save “mine.rith”")
        app.wait_text("No such file or directory")

    def test_games_layouts_and_variants_all_open(self) -> None:
        app = self.make_app()
        app.preset({"variant": "'captives'"})
        app.start()
        open_file(app, app.write("typed.rith", "\ufeff[game]\r\nMoves = 1. C4C5, c13-c12\r\n"))
        app.find("Standard · move 3")
        open_file(app, app.write("layout.rith", LAYOUT))
        app.find("Captives · move 1")
        app.wait_piece("a1", "white circle 2")
        open_file(app, app.write("a & <b>.rith", "[Rules]\ncircle-steps=2"))
        app.find("a & <b> · move 1")
        app.click("Keep Variant", "label")
        app.wait_text("“a & <b>” is now among your variants")

        # Saving the game must not put it in the variant's file.
        open_dialog(app, "ctrl+s")

    def test_a_bad_file_is_explained_and_the_game_stays(self) -> None:
        app = self.start()
        app.play("c4-c5")
        bad = app.write("bad.rith", "[Game]\nmoves=c4-c5 c13-c9")
        open_file(app, bad)
        app.wait_text("Could Not Open “bad.rith”")
        app.wait_text("move 2, “c13-c9”")
        close_dialog(app)
        wait_move_number(app, 2)

        app.quit()
        app.launch(bad)
        wait_windows(app, 2)
        app.wait_text("Could Not Open “bad.rith”")
        close_dialog(app)
        wait_move_number(app, 2)

    def test_a_dropped_file_opens(self) -> None:
        app = self.start(size=(900, 700))
        script = Path(__file__).with_name("drag_source.py")
        command = [sys.executable, str(script), str(app.write("layout.rith", LAYOUT))]
        log = app.home / "drag.log"

        def has_said(word: str, over: str | tuple[int, int]) -> bool:
            """A drag makes progress only while the pointer moves."""
            app.hover(over)
            return word in log.read_text()

        with log.open("w") as output, subprocess.Popen(command, stdout=output) as source:
            try:
                folder = wait_until(lambda: surfaces(source.pid), "a window to drag from")[0]
                x, y = folder.box.centre
                app.drag((x, y), (x + 50, y), drop=False)
                wait_until(lambda: has_said("begun", (x + 50, y)), "the drag to begin")
                wait_until(lambda: has_said("accepted", "h12"), "the window to accept the file")
                app.drop()
                app.wait_piece("a1", "white circle 2")
            finally:
                source.terminate()

    def test_the_position_is_exported_in_each_format(self) -> None:
        app = self.start()
        for suffix, mark in [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")]:
            app.activate("win.export-position")
            wait_windows(app, 2)
            app.choose_file(app.home / f"position.{suffix}")
            app.wait_text(f"Saved as “position.{suffix}”")
            self.assertIn(mark, (app.home / f"position.{suffix}").read_bytes()[:200])


class Archive(AppTest):
    def test_a_killed_game_is_back_with_its_undo_history(self) -> None:
        app = self.start()
        app.play("c4-c5 c13-c12 c5-c6")
        app.key("ctrl+z")
        wait_move_number(app, 3)
        app.kill()

        app.start()
        wait_move_number(app, 3)
        app.key("ctrl+shift+z")
        app.wait_piece("c6", "white circle 2")
        app.key("ctrl+z", "ctrl+z", "ctrl+z")
        app.wait_piece("c4", "white circle 2")

    def test_earlier_games_are_reopened_and_deleted(self) -> None:
        app = self.start(text="[Rithmomachia]\nname=<b>A & B\n[Game]\nmoves=c4-c5 c13-c12")
        start_new_game(app)
        start_new_game(app)
        app.play("d4-d5")
        show_earlier_games(app)
        app.find("White to move · 2 moves")
        self.assertEqual(len(app.find_all(re.compile("^Delete"), "push button")), 1)
        app.click("<b>A & B", "label")
        wait_windows(app, 1)
        app.wait_piece("c12", "black circle 9")

        show_earlier_games(app)
        app.click("Delete “Standard”")
        app.find("No Earlier Games")
        app.click("Undo", "label")
        app.click("Delete “Standard”")
        app.find("No Earlier Games")
        app.click("Close", "push button")
        wait_equal(lambda: archived_moves(app), ["c4-c5 c13-c12"])

    def test_two_windows_keep_a_game_each(self) -> None:
        app = self.start()
        app.play("c4-c5")
        app.spawn(app.write("other.rith", "[Game]\nmoves=d4-d5")).wait()
        wait_windows(app, 2)
        app.find(re.compile("^d5, white"))
        close_dialog(app, "ctrl+w")
        app.play("c13-c12")
        self.assertEqual(archived_moves(app), ["c4-c5 c13-c12", "d4-d5"])

    def test_a_damaged_game_is_set_aside_and_the_program_starts(self) -> None:
        app = self.make_app()
        app.write(f"{GAMES}/last.rith", "[Game]\nmoves=c4-")
        app.launch()
        wait_windows(app, 2)
        app.wait_text("games/damaged/last.rith")
        # By the mouse, which only reaches a dialog that lies on top.
        app.click(app.find("Close", "push button"))
        wait_windows(app, 1)
        app.play("c4-c5")
        self.assertEqual((app.home / GAMES / "damaged/last.rith").read_text(), "[Game]\nmoves=c4-")

    def test_a_failing_archive_is_told_of_once_and_loses_nothing(self) -> None:
        app = self.make_app()
        obstacle = app.write(GAMES, "A file stands where the folder should be.")
        app.launch()
        wait_windows(app, 2)
        app.wait_text("The Game Is Not Being Saved")
        close_dialog(app)
        app.play("c4-c5 c13-c12")
        self.assertEqual(len(app.windows()), 1)

        open_dialog(app, "ctrl+n")
        app.key("Return")
        app.click("Go Back", "label")
        wait_windows(app, 1)
        wait_move_number(app, 3)
        open_dialog(app, "ctrl+q")
        app.wait_text("Save the Game?")
        close_dialog(app)

        app.play("c5-c6")
        obstacle.unlink()
        os.kill(app.pid, signal.SIGTERM)
        app.wait_for_exit()
        self.assertEqual(archived_moves(app), ["c4-c5 c13-c12 c5-c6"])
