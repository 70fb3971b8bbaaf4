"""The board under a real pointer and keyboard."""
from harness import App, AppTest, wait_equal, wait_until

POSITION = """[Position]
16=bC3 . . . . . . .
11=. . . . . bT12 . .
9=. . . . . . bS48 .
7=. . . . wC4 . . .
2=. . . . . . wP91 .
"""


def wait_focus(app: App, name: str) -> None:
    wait_equal(lambda: app.focused().name.split(",")[0], name)


def select(app: App, square: str) -> None:
    app.click(square)
    wait_equal(lambda: app.square(square).description, "Selected")


class Dragging(AppTest):
    def test_a_drop_moves_and_captures(self) -> None:
        app = self.start(text=POSITION, animations=True)
        app.drag("e7", "f7")
        app.wait_piece("f11", "empty")
        self.assertEqual(app.piece("f7"), "white circle 4")

    def test_escape_or_a_drop_off_the_board_puts_it_back(self) -> None:
        app = self.start(text=POSITION)
        app.drag("e7", "e8", drop=False)
        wait_equal(lambda: app.square("e7").description, "Selected")
        app.key("Escape")
        app.drop()
        wait_equal(lambda: app.square("e7").description, "")

        corner = app.screen_box(app.square("a7"))
        app.drag("e7", (corner.x, corner.y - 10))
        app.drag("e7", "d7")
        app.wait_piece("d7", "white circle 4")

    def test_a_drop_can_ask_for_a_face(self) -> None:
        app = self.start(text=POSITION, size=(360, 640))
        app.drag("g2", "g5")
        app.click("triangle 9", "push button")
        app.wait_piece("g5", "white pyramid 91, face 9 in use")


class Pointing(AppTest):
    def test_a_preview_comes_and_goes(self) -> None:
        app = self.start(text=POSITION)
        select(app, "e7")
        victim = app.square("f11")
        plain = app.picture(victim)
        app.hover("f7")
        wait_until(lambda: app.picture(victim) != plain, "the victim to be marked")
        app.hover("a3")
        wait_until(lambda: app.picture(victim) == plain, "the mark to go")

    def test_a_click_outside_the_chooser_closes_it(self) -> None:
        app = self.start(text=POSITION)
        select(app, "g2")
        app.click("g5")
        app.find("triangle 9", "push button")
        app.click("a13")
        app.wait_gone("triangle 9", "push button")
        app.play("e7-e8")
        self.assertEqual(app.piece("g2"), "white pyramid 91")


class Keyboard(AppTest):
    def test_the_chooser_starts_on_the_capture_and_escape_cancels(self) -> None:
        app = self.start(text=POSITION)
        select(app, "g2")
        app.key("Right", "Right", "Right", "Return")
        wait_focus(app, "triangle 16")
        self.assertEqual(app.focused().description, "Assault 16 × 3 = 48")
        app.key("Escape")
        wait_focus(app, "g5")
        self.assertEqual(app.square("g2").description, "Selected")

        app.key("space")
        wait_focus(app, "triangle 16")
        app.key("Up")
        wait_focus(app, "triangle 9")
        app.key("Return")
        app.wait_piece("g5", "white pyramid 91, face 9 in use")
        wait_focus(app, "g5")
        self.assertIn("from g2 to g5", app.square("g5").description)

    def test_the_board_is_one_tab_stop(self) -> None:
        app = self.start(text=POSITION)
        app.click("d5")
        app.key("End", "Page_Down", "Right")
        wait_focus(app, "h16")
        app.key("Tab")
        wait_until(lambda: not app.focused().is_square, "the focus to leave the board")
        app.key("shift+Tab")
        wait_focus(app, "h16")
