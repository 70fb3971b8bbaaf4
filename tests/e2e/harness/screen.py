"""The X server's side of things: windows, the pointer, the keyboard and pictures."""
import subprocess
from typing import NamedTuple

Point = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height


class Surface(NamedTuple):
    """An X window: a window, a dialog, a popover or a tooltip."""
    xid: int
    box: Box


def xdotool(*words: object) -> str:
    """Finding no window, or one that has just gone, is no error: the callers try again."""
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False).stdout


def surfaces(pid: int) -> list[Surface]:
    """A process's windows on the screen, the topmost first."""
    text = xdotool("search", "--onlyvisible", "--all", "--pid", pid, "--name", "",
                   "getwindowgeometry", "--shell", "%@")
    found = []
    for record in text.split("WINDOW=")[1:]:
        xid, *numbers = (int(line.split("=")[-1]) for line in record.split())
        found.append(Surface(xid, Box(*numbers[:4])))
    return found[::-1]


def capture(box: Box) -> bytes:
    """A part of the screen as a PNG file's bytes, which are the same for the same picture."""
    crop = f"{box.width}x{box.height}+{box.x}+{box.y}"
    command = ["import", "-silent", "-window", "root", "-crop", crop, "+repage", "-strip",
               "-quality", "10", "png:-"]
    return subprocess.run(command, capture_output=True, timeout=120, check=True).stdout
