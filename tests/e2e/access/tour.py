"""A visit to every view and dialog, in any language and at any size.

Each leg starts and ends in the play view, and yields a screen's name while it is on show.
"""
import gettext
import re
from collections.abc import Iterator

from harness import App, wait_equal, wait_until
from harness.program import BUILD

# b10-b9 takes the 12 by assault, and makes 4 8 12. White misses that at first, for the review.
POSITION = """[Position]
16=bC3 . . . . . . bP190
13=. . bT56 . . . . .
11=. . . . . . wC8 .
10=. wC4 . . . . . .
9=. . . . . bT12 . .
2=wC2 . . . . . wP91 .
white-hand=C7 S66
"""
PUZZLE_SET = """[Puzzle]
goal=capture
solution=d7-d6
[Position]
12=. . . bT30 . . . .
7=. . . wC6 . . . .
"""
FOLDED_BELOW = 700

Leg = Iterator[str]


class Tour:
    def __init__(self, app: App, language: str, size: tuple[int, int]) -> None:
        self.app = app
        self.catalogue = gettext.translation("rithmomachia", BUILD / "po", [language],
                                             fallback=language == "en")
        self.is_folded = size[0] < FOLDED_BELOW
        app.preset({"window-size": str(size)})
        app.start(text=POSITION)

    def __iter__(self) -> Leg:
        for leg in (self.welcome, self.sidebar, self.notes, self.dialogs, self.analysis, self.game,
                    self.archive, self.editor, self.study, self.learn, self.own_puzzles):
            yield from leg()

    def say(self, english: str, context: str | None = None) -> str:
        """A text as it is shown."""
        return (self.catalogue.gettext(english) if context is None
                else self.catalogue.pgettext(context, english)).replace("_", "")

    def like(self, english: str) -> re.Pattern[str]:
        """The same, with anything in the place of each %s and %u."""
        return re.compile(re.sub("%[su]", ".+", re.escape(self.say(english))))

    def click(self, english: str, role: str | None = None) -> None:
        self.app.click(self.say(english), role)

    def find(self, english: str, role: str | None = None) -> None:
        self.app.find(self.like(english), role)

    def wait_windows(self, count: int) -> None:
        wait_equal(lambda: len(self.app.windows()), count)

    def dialog(self, name: str) -> Leg:
        """Shows the dialog that has been asked for, and closes it."""
        self.wait_windows(2)
        yield name
        self.app.key("Escape")
        self.wait_windows(1)

    def popover(self, name: str) -> Leg:
        self.app.popover()
        yield name
        self.app.key("Escape")
        self.app.wait_no_popover()

    def back_to_play(self) -> None:
        self.app.activate("win.show-play")
        self.find("Main Menu")

    def welcome(self) -> Leg:
        self.find("Play the _Computer")
        yield "welcome"
        self.app.key("F10")
        yield from self.popover("main-menu")
        self.app.play("a2-a3 a16-a15")

    def dialogs(self) -> Leg:
        for name, key in (("new-game", "ctrl+n"), ("rules", "F1"), ("shortcuts", "ctrl+question"),
                          ("no-earlier-games", "ctrl+shift+o"), ("print", "ctrl+shift+p")):
            self.app.key(key)
            yield from self.dialog(name)
        for action in ("resign", "agree-draw"):
            self.app.activate(f"win.{action}")
            yield from self.dialog(action)

        self.app.key("ctrl+comma")
        self.wait_windows(2)
        yield "preferences"
        self.click("Choose another variant")
        self.find("As Written")
        yield "variants"
        self.click("Appearance", "page tab")
        self.find("Roman Numerals")
        yield "appearance"
        self.click("Aids", "page tab")
        self.click("Work It Out", "check box")
        yield from self.dialog("aids")

    def editor(self) -> Leg:
        self.app.key("ctrl+e")
        self.find("Palette")
        yield "editor"
        self.click("Test", "push button")
        self.find("A Typical Game")
        yield "editor-test"
        self.app.key("Escape")
        self.app.wait_gone(self.say("A Typical Game"))
        self.click("Checks")
        yield from self.popover("editor-checks")
        self.app.click("g2")
        self.app.key("F2")
        self.find("Add _Face")
        yield "editor-piece"
        self.app.key("Escape")
        self.app.wait_gone(self.say("Add _Face"))
        self.app.key("ctrl+s")
        yield from self.dialog("editor-save")
        if self.is_folded:
            self.click("Board, Rules and Library")
        self.find("Symmetry")
        yield "editor-game"
        self.click("Board Size")
        yield from self.popover("editor-size")
        self.click("Victory", "page tab")
        self.find("Target Pieces")
        yield "editor-victory"
        self.click("Library", "page tab")
        self.find("Designs and Layouts", "list")
        yield "editor-library"
        self.back_to_play()

    def learn(self) -> Leg:
        self.app.activate("win.show-guide")
        self.find("Your goal")
        yield "guided-game"
        self.app.activate("win.show-lessons")
        self.find("Lesson %u of %u")
        yield "lesson"
        self.click("Back to the List")
        self.find("Learn the Battle of Numbers")
        yield "lessons"
        self.click("Assault", "list item")
        self.app.play("d7-d8")
        self.find("Not Quite")
        yield "lesson-missed"
        self.app.activate("win.show-puzzles")
        self.find("Find the Move")
        yield "puzzles"
        self.app.click(self.like("Puzzle %u, %s"), "push button")
        self.find("Puzzle %u of %u")
        yield "puzzle"
        self.back_to_play()

    def own_puzzles(self) -> Leg:
        path = self.app.write("set.rith", PUZZLE_SET)
        self.app.activate("win.show-puzzle-set", repr(path.as_uri()))
        self.find("Print as a Worksheet")
        yield "puzzle-set"
        self.back_to_play()

    def notes(self) -> Leg:
        self.app.key("ctrl+d")
        self.find("Note on %s", "text")
        yield "note"
        self.app.key("Escape")
        self.app.activate("win.make-puzzle")
        yield from self.dialog("make-puzzle")

    def analysis(self) -> Leg:
        self.app.key("F7")
        self.find("Depth %u")
        yield "analysis"
        self.click("Close the Analysis")
        self.app.key("ctrl+i")
        self.find("Pick any piece to see what could take it. Close the list to play on.")
        self.app.click("f9")
        self.find("Can Take")
        yield "takings"
        self.click("Back to Playing")

    def game(self) -> Leg:
        self.app.key("ctrl+h")
        self.find("Hint: %s")
        yield "hint"
        self.app.click("g2")
        self.app.click("g5")
        yield from self.popover("face-chooser")
        yield from self.win()
        self.app.key("ctrl+r")
        self.find("Graph of the evaluation")
        self.click("Previous Mistake")
        yield "review"
        self.app.key("ctrl+shift+l")
        self.find("Mistake %u of %u")
        yield "retry"
        self.click("Back to the Review")
        self.click("Close the Review")

    def sidebar(self) -> Leg:
        if self.is_folded:
            self.app.key("F9")
        self.click("Plans", "page tab")
        self.find("White’s plans")
        yield "progressions"
        self.app.click(self.say("Moves", "list of moves played"), "page tab")
        self.find("First Position")
        yield "moves"
        if self.is_folded:
            self.app.key("F9")
            self.app.wait_gone(self.say("First Position"))

    def win(self) -> Leg:
        self.app.key("ctrl+l")
        wait_until(lambda: self.app.focused().role == "text", "the field for a move")
        self.app.type("b10-b9")
        yield "typed-move"
        self.app.key("Return")
        self.find("First number")
        yield "quiz-arithmetic"
        self.app.type("4*3")
        self.app.key("Return")
        self.click("Arithmetic", "check box")
        yield "quiz-kind"
        self.click("_Check", "push button")
        self.wait_windows(1)
        self.find("Re_view")
        yield "result"

    def study(self) -> Leg:
        self.app.key("ctrl+t")
        self.find("Timeline")
        yield "study-game"
        self.click("Numbers", "page tab")
        self.app.fill(self.say("Numbers to study"), "6 8 9 12", "text")
        yield "study-numbers"
        self.app.click(re.compile("^6 8 12:"), "list item")
        if self.is_folded:
            self.click("Pieces", "push button")
            self.find("Captures in this game")
            yield "study-pieces"
            self.click("Picture", "push button")
        self.find("Export _Picture…")
        yield "study-picture"
        self.click("Catalogue", "page tab")
        self.find("Any kind")
        yield "study-catalogue"
        if self.is_folded:
            self.click("Pieces", "push button")
            self.find("Pieces in the most harmonies")
            yield "study-chart"
        self.click("Armies", "page tab")
        self.find("White, from the even numbers")
        yield "study-armies"
        self.back_to_play()

    def archive(self) -> Leg:
        self.app.key("ctrl+n")
        self.wait_windows(2)
        self.click("_Start", "push button")
        self.wait_windows(1)
        self.app.key("ctrl+shift+o")
        self.find("Delete “%s”")
        yield from self.dialog("earlier-games")
