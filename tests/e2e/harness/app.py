"""What a person does with the program."""
import re
import shutil
import subprocess
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from gi.repository import GLib

from .node import SQUARE_NAME, Name, Node
from .program import APP_ID, Program
from .screen import Box, Point, Surface, capture, surfaces, xdotool
from .waiting import TIMEOUT, wait_equal, wait_steady, wait_until

# A widget, its name, the name of a square such as "c4", or a point on the screen.
Target = Node | str | re.Pattern[str] | Point

SQUARE = re.compile(r"[a-h]\d+")
WHEEL_UP, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT = 4, 5, 6, 7
# Where the pointer points at nothing; the server keeps it on the screen.
FAR_CORNER = (10000, 10000)
DRAG_STEPS = 6
DRAG_THRESHOLD = 12
MOST_CAPTURES = 10
WIDEST_FRAME = 16


class App(Program):
    """The program on a screen without a window manager.

    An action waits for its target, but not for its effect: follow it with something that waits.
    """

    def __init__(self, size: tuple[int, int] = (1366, 768), *, language: str = "en",
                 dark: bool = False, high_contrast: bool = False, scale: int = 1,
                 text_scale: float = 1, animations: bool = False,
                 env: dict[str, str] | None = None) -> None:
        super().__init__(
            {"LANGUAGE": language, "GDK_SCALE": str(scale),
             "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light",
             "ADW_DEBUG_HIGH_CONTRAST": str(int(high_contrast)), **(env or {})},
            {"gtk-enable-animations": str(animations).lower()})
        self.write(".Xdefaults", f"Xft.dpi: {round(96 * text_scale)}\n")
        self._size, self._scale = size, scale
        self._squares: dict[str, list[Node]] = {}
        self._compositor: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def composite(self) -> None:
        """Before start(): gives popovers soft edges in screenshots, where xcompmgr is installed."""
        if shutil.which("xcompmgr"):
            self._compositor = subprocess.Popen(["xcompmgr"], stderr=subprocess.DEVNULL)

    def start(self, *arguments: str | Path, text: str | None = None) -> "App":
        """`text` is that of a .rith file to open."""
        xdotool("mousemove", *FAR_CORNER)
        self.launch(*arguments, *([] if text is None else [self.write("game.rith", text)]))
        self._squares = {}
        self._resize(wait_until(self.windows, "a window")[0], *self._size)
        return self

    def quit(self) -> None:
        self.key("ctrl+q")
        self.wait_for_exit()

    def restart(self, *arguments: str | Path) -> None:
        if self.is_running:
            self.quit()
        self.start(*arguments)

    def close(self) -> None:
        if self._compositor is not None:
            self._compositor.terminate()
            self._compositor.wait()
        super().close()

    # Reading

    def windows(self) -> list[Node]:
        """The windows and dialogs, the oldest first."""
        return [window for window in self.root.children() if "visible" in window.states]

    @property
    def window(self) -> Node:
        """The newest window or dialog. It is where widgets are looked for, and keys go."""
        return wait_until(self.windows, "a window")[-1]

    @property
    def title(self) -> str:
        return self.windows()[0].name

    def find_all(self, name: Name = None, role: str | None = None) -> list[Node]:
        """What is on show now, without waiting."""
        return wait_until(lambda: [list(self.window.search(name, role))], "a steady window")[0]

    def find(self, name: Name = None, role: str | None = None, *, within: Node | None = None,
             timeout: float = TIMEOUT) -> Node:
        def first() -> Node | None:
            return next((within or self.window).search(name, role, steady=False), None)

        return wait_until(first,
                          lambda: f"{role or 'a widget'} {name!r} among:\n{self.window.outline()}",
                          timeout)

    def wait_text(self, words: str, timeout: float = TIMEOUT) -> Node:
        """Waits for a widget whose name holds the words."""
        return self.find(re.compile(re.escape(words)), timeout=timeout)

    def wait_gone(self, name: Name = None, role: str | None = None) -> None:
        wait_until(lambda: not self.find_all(name, role), f"{role or 'a widget'} {name!r} to go")

    def wait_title(self, words: str, timeout: float = TIMEOUT) -> None:
        wait_until(lambda: words in self.title, lambda: f"{words!r} in {self.title!r}", timeout)

    def popover(self) -> Node:
        """Waits for a popover or a menu."""
        return wait_until(lambda: self.window.popovers(), "a popover")[0]

    def wait_no_popover(self) -> None:
        wait_until(lambda: not self.window.popovers(), "a popover to close")

    def focused(self) -> Node:
        return wait_until(lambda: self.window.find_focus(), "the focus")

    def square(self, name: str) -> Node:
        """A square of the board that is on show."""
        def known() -> Node | None:
            return next((node for node in self._squares.get(name, [])
                         if node.is_shown and node.is_square and node.name.split(",")[0] == name),
                        None)

        def look() -> Node | None:
            with suppress(GLib.Error):
                if node := known():
                    return node
            self._squares = {}
            for words, node in self.window.named():
                if SQUARE_NAME.match(words):
                    self._squares.setdefault(words.split(",")[0], []).append(node)
            return known()

        return wait_until(look, f"the square {name}")

    def piece(self, square: str) -> str:
        """Such as "white circle 2", or "empty"."""
        return self.square(square).name.partition(", ")[2] or "empty"

    def wait_piece(self, square: str, piece: str) -> None:
        wait_equal(lambda: self.piece(square), piece)

    # Places

    def _surface(self, node: Node) -> Surface | None:
        """The X window of a window or a popover: the topmost that is its size, or a frame more."""
        box = node.box
        for surface in surfaces(self.pid) if box is not None and box.width > 0 else []:
            assert box is not None
            margin = surface.box.width - box.width * self._scale
            if 0 <= margin <= WIDEST_FRAME * self._scale \
                    and margin == surface.box.height - box.height * self._scale:
                return surface
        return None

    def _screen_box(self, node: Node) -> Box | None:
        holder = next(each for each in (node, *node.ancestors()) if each.has_surface)
        surface, outer, inner = self._surface(holder), holder.box, node.box
        if surface is None or outer is None or inner is None or inner.width <= 0:
            return None
        margin = (surface.box.width - outer.width * self._scale) // 2
        return Box(surface.box.x + margin + (inner.x - outer.x) * self._scale,
                   surface.box.y + margin + (inner.y - outer.y) * self._scale,
                   inner.width * self._scale, inner.height * self._scale)

    def screen_box(self, node: Node) -> Box:
        """Where a widget is on the screen, once it has come to rest."""
        return wait_steady(lambda: self._screen_box(node), f"{node} to come to rest")

    def scroll_to(self, node: Node) -> None:
        def nudge(pane: Node) -> bool:
            view, (x, y) = self.screen_box(pane), self.screen_box(node).centre
            if view.holds((x, y)):
                return True
            if view.holds((view.x, y)):
                wheel, beyond = WHEEL_LEFT if x < view.x else WHEEL_RIGHT, 0
            else:
                wheel = WHEEL_UP if y < view.y else WHEEL_DOWN
                beyond = abs(y - view.centre[1]) // 100
            # At the edge, the wheel turns no spin button.
            xdotool("mousemove", view.x + 2, view.centre[1],
                    "click", "--repeat", max(beyond, 1), "--delay", 1, wheel)
            return False

        for ancestor in node.ancestors():
            if ancestor.has_surface:
                break
            if ancestor.role == "scroll pane":
                wait_until(partial(nudge, ancestor), f"{node} to scroll into view")

    def point(self, target: Target, role: str | None = None) -> Point:
        if isinstance(target, tuple):
            return target
        if isinstance(target, str) and role is None and SQUARE.fullmatch(target):
            return self.screen_box(self.square(target)).centre
        node = target if isinstance(target, Node) else self.find(target, role)
        self.scroll_to(node)
        return self.screen_box(node).centre

    # Acting

    def _focus_window(self) -> None:
        surface = wait_until(lambda: self._surface(self.window), "the window to be on the screen")
        if xdotool("getwindowfocus", "-f").strip() != str(surface.xid):
            xdotool("windowfocus", surface.xid)

    def _is_under_tooltip(self, point: Point) -> bool:
        """A tooltip is an X window that belongs to no window or popover in the tree."""
        stack = [surface for surface in surfaces(self.pid) if surface.box.holds(point)]
        if len(stack) < 2 or any(self._surface(window) == stack[0] for window in self.windows()):
            return False
        return not any(self._surface(popover) == stack[0]
                       for window in self.windows() for popover in window.popovers())

    def _press(self, point: Point, *command: object) -> None:
        """A tooltip takes the presses on it, until the program has seen the pointer move there."""
        x, y = point
        self._focus_window()
        xdotool("mousemove", x, y)
        wait_until(lambda: not self._is_under_tooltip(point), "a tooltip to go")
        # After one jump, GTK can still take the pointer to be on the row of a popover just closed.
        xdotool("mousemove", x - 1, y, "mousemove", x, y, *command)

    def hover(self, target: Target, role: str | None = None) -> None:
        x, y = self.point(target, role)
        xdotool("mousemove", x - 1, y, "mousemove", x, y)

    def click(self, target: Target, role: str | None = None, *, button: int = 1,
              times: int = 1) -> None:
        self._press(self.point(target, role), "click", "--repeat", times, "--delay", 1, button)

    def drag(self, source: Target, goal: Target, *, drop: bool = True, button: int = 1,
             until: str | None = None) -> None:
        """GTK's drag and drop ignores the motion in its first moments. For that kind of drag,
        `until` has words that appear once it has begun."""
        (x, y), (goal_x, goal_y) = self.point(source), self.point(goal)
        sides = cycle((x - DRAG_THRESHOLD, x + DRAG_THRESHOLD))

        def has_begun(words: str) -> bool:
            xdotool("mousemove", next(sides), y)
            return bool(self.find_all(re.compile(re.escape(words))))

        self._press((x, y), "mousedown", button)
        if until is not None:
            wait_until(partial(has_begun, until), "the drag to begin")
        for step in range(1, DRAG_STEPS + 1):
            xdotool("mousemove", x + (goal_x - x) * step // DRAG_STEPS,
                    y + (goal_y - y) * step // DRAG_STEPS)
            # A round trip lets the program keep up with the pointer.
            self.windows()
        if drop:
            self.drop(button)

    def drop(self, button: int = 1) -> None:
        xdotool("mouseup", button)

    def key(self, *keys: str) -> None:
        """Keys by their X names, such as "Return", "Escape", "Up" and "ctrl+z"."""
        self._focus_window()
        if keys:
            xdotool("key", *keys)

    def type(self, text: str) -> None:
        self._focus_window()
        xdotool("type", "--", text)

    def fill(self, target: Target, text: str, role: str | None = None) -> None:
        """Replaces the text of an entry."""
        self.click(target, role)
        self.key("ctrl+a", "BackSpace")
        self.type(text)

    def menu(self, *items: str, button: str = "Main Menu") -> None:
        """Chooses an item, after the submenus that lead to it."""
        self.click(button)
        self._menu_item(items[0])
        # Away from the button, whose tooltip would cover the menu.
        xdotool("mousemove", 0, 0)
        for item in items:
            self.click(self._menu_item(item))

    def _menu_item(self, name: str) -> Node:
        return wait_until(lambda: next((node for node in self.window.search(name)
                                        if node.role.endswith("menu item")), None),
                          f"the menu item {name!r}")

    def choose_file(self, path: Path) -> None:
        """Answers a file chooser that has been asked for."""
        self.find("Other Locations")
        chooser, accept = self.window, self.find(re.compile("^(Open|Save)$"), "push button")
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        # A completion that came late stays behind the cursor.
        self.key("shift+End", "Delete")
        wait_until(lambda: self.focused().text == str(path), "the path to be typed")
        wait_until(lambda: accept.sensitive, "the file chooser to look at the path")
        self.key("Return")
        wait_until(lambda: all(window.address != chooser.address for window in self.windows()),
                   "the file chooser to close")

    def activate(self, action: str, *parameters: str) -> None:
        """Activates an action such as "win.undo" over D-Bus. A parameter is GVariant text."""
        group, name = action.split(".", 1)
        path = "/" + APP_ID.replace(".", "/") + ("/window/1" if group == "win" else "")
        subprocess.run(["gdbus", "call", "--session", "-d", APP_ID, "-o", path,
                        "-m", "org.gtk.Actions.Activate", name,
                        f"[{', '.join(f'<{each}>' for each in parameters)}]", "{}"],
                       stdout=subprocess.DEVNULL, timeout=TIMEOUT, check=True)

    def play(self, moves: str) -> None:
        """Clicks moves such as "c4-c5 g2-g5=9", and waits for each to be made."""
        for move in moves.split():
            source, goal, *face = re.split("[-=]", move)
            before = self.piece(source)
            self.click(source)
            self.click(goal)
            wait_until(partial(self._finish_move, source, before, face), f"the move {move}")

    def _finish_move(self, source: str, before: str, face: list[str]) -> bool:
        if self.piece(source) != before:
            return True
        if face and (chooser := next(iter(self.window.popovers()), None)):
            self.click(self.find(re.compile(rf"^\D*{face[0]}\b"), within=chooser))
            face.clear()
        return False

    def resize(self, width: int, height: int) -> None:
        """Sets the size of the newest window, less its frame. It fails if that cannot fit."""
        self._resize(self.window, width, height)

    def _resize(self, window: Node, width: int, height: int) -> None:
        surface = wait_until(lambda: self._surface(window), "the window to be on the screen")
        frame = 2 * (self.screen_box(window).x - surface.box.x)

        def ask() -> tuple[int, int]:
            size = (window.box or Box(0, 0, 0, 0))[2:]
            if size != (width, height):
                xdotool("windowsize", surface.xid, width * self._scale + frame,
                        height * self._scale + frame)
            return size

        wait_equal(ask, (width, height))

    def screenshot(self, path: str | Path) -> Path:
        """Saves the first window, with dialogs centred on it, once the picture stands still."""
        first, *dialogs = self.windows()
        box = self.screen_box(first)
        for dialog in dialogs:
            surface = wait_until(partial(self._surface, dialog), "the dialog to be on the screen")
            xdotool("windowmove", surface.xid, max(0, box.centre[0] - surface.box.width // 2),
                    max(0, box.centre[1] - surface.box.height // 2))
        Path(path).write_bytes(self.picture(first))
        return Path(path)

    def picture(self, node: Node) -> bytes:
        """A widget as a PNG. One that never stands still, as with a spinner, is taken as it is."""
        box = self.screen_box(node)
        last = capture(box)
        for _ in range(MOST_CAPTURES):
            before, last = last, capture(box)
            if before == last:
                break
        return last
