"""Writing and drawing on a game, and passing it on."""
import re

from harness import AppTest, wait_until
from play.positions import standard_game


class Notes(AppTest):
    def test_what_is_written_and_drawn_is_saved_and_can_be_searched_for(self) -> None:
        app = self.start(text=standard_game("c4-c5"))
        app.drag("c5", "c9", button=3)
        app.click("e9")
        app.key("r", "ctrl+d")
        app.find("Note on 1. c4-c5", "text")
        app.type("Hacia el centro")
        app.click("Judge the Move")
        app.click("Good !")
        app.find(re.compile(r"1\. c4-c5! +Hacia el centro"))
        wait_until(lambda: any(all(part in path.read_text(encoding="utf-8")
                                   for part in ("c4-c5! {Hacia el centro", "Gc5c9", "Re9"))
                               for path in app.home.rglob("games/*.rith")), "the autosave")

        app.activate("win.focus-board")
        app.key("ctrl+shift+c")
        app.wait_text("Position copied")
        app.key("ctrl+v")
        app.find("Standard · move 1")
        app.wait_piece("c5", "white circle 2")

        app.activate("win.earlier-games")
        app.click("Search")
        app.type("CENTRÓ x")
        app.wait_text("No Games Found")
        app.key("BackSpace", "BackSpace", "BackSpace")
        app.click(re.compile(r"^Standard\. Black to move"))
        app.find("Standard · move 2")
