"""The program is killed at random moments while moves are typed as fast as it takes them."""
import random
import re
import subprocess
import time
from configparser import ConfigParser
from itertools import cycle, islice, pairwise
from pathlib import Path

from harness import App, AppTest, Node, wait_until
from harness.waiting import TIMEOUT
from preferences.steps import DATA_FOLDER

KILLS = 25
MOVES_PER_LIFE = 5
LONGEST_REPRIEVE = 0.02
MOVE_NUMBER = re.compile(r" · move (\d+)$")

START = """[Rules]
quiet-limit=0
[Position]
10=bC7 . . . . . . .
1=wC2 . . . . . . .
"""


def laps(low: int, high: int) -> list[str]:
    """A circle's moves round and round the edge of some ranks."""
    ring = [f"{file}{low}" for file in "abcdefg"] + [f"h{rank}" for rank in range(low, high)] \
        + [f"{file}{high}" for file in "hgfedcb"] + [f"a{rank}" for rank in range(high, low, -1)]
    return [f"{a}-{b}" for a, b in islice(pairwise(cycle(ring)), KILLS * MOVES_PER_LIFE)]


# The two rings differ in length, so no position stands three times.
SCRIPT = [move for pair in zip(laps(1, 6), laps(10, 16)) for move in pair]


def find_subtitle(node: Node) -> Node | None:
    """The header comes first, so this is far quicker than a search of the whole window."""
    if MOVE_NUMBER.search(node.name):
        return node
    return next(filter(None, map(find_subtitle, node.children())), None)


def launch(app: App, *arguments: Path) -> Node:
    app.launch(*arguments)
    return wait_until(lambda: find_subtitle(app.window), "the number of the move")


def moves_shown(subtitle: Node) -> int:
    found = MOVE_NUMBER.search(subtitle.name)
    assert found is not None
    return int(found[1]) - 1


class Kills(AppTest):
    def play_until_killed(self, app: App, subtitle: Node, dice: random.Random) -> int:
        """Returns how many moves the window had when it was last seen, just before the kill."""
        shown = moves_shown(subtitle)
        goal = shown + dice.randrange(MOVES_PER_LIFE)
        deadline = time.monotonic() + TIMEOUT
        keys = "".join(f"{move}\r" for move in SCRIPT[shown:shown + MOVES_PER_LIFE])

        app.activate("win.type-move")
        app.key("shift")  # This gives the window the keyboard.
        with subprocess.Popen(["xdotool", "type", "--delay", "2", keys]):
            while shown < goal:
                self.assertLess(time.monotonic(), deadline, "The moves are not being made")
                shown = moves_shown(subtitle)
            moment = time.monotonic() + dice.uniform(0, LONGEST_REPRIEVE)
            while time.monotonic() < moment:
                shown = moves_shown(subtitle)
            time.sleep(dice.uniform(0, LONGEST_REPRIEVE / 4))
            app.kill()
        return shown

    def test_every_move_that_was_shown_is_found(self) -> None:
        dice = random.Random(4)
        app = self.make_app()
        app.preset({"window-size": "(480, 480)", "welcomed": "true"})
        subtitle = launch(app, app.write("start.rith", START))
        shown = 0

        for kill in range(KILLS):
            shown = self.play_until_killed(app, subtitle, dice)
            subtitle = launch(app)
            self.assertGreaterEqual(moves_shown(subtitle), shown, f"after kill {kill + 1}")

        self.assertGreater(shown, KILLS)
        (only_file,) = (app.home / DATA_FOLDER / "games").glob("[!.]*")
        saved = ConfigParser()
        saved.read(only_file)
        self.assertEqual(saved["Game"]["moves"].split()[:shown], SCRIPT[:shown])
