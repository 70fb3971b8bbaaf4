"""What a person does in the dialogs for variants, new games and files."""
import re

from harness import App, wait_equal, wait_until

DATA_FOLDER = ".local/share/rithmomachia"


def wait_windows(app: App, count: int) -> None:
    wait_equal(lambda: len(app.windows()), count)


def open_dialog(app: App, key: str) -> None:
    count = len(app.windows())
    app.key(key)
    wait_windows(app, count + 1)


def close_dialog(app: App, key: str = "Escape") -> None:
    count = len(app.windows())
    app.key(key)
    wait_windows(app, count - 1)


def pick(app: App, row: str, choice: str) -> None:
    """Chooses from a combo row."""
    combo = app.find(row, "combo box")
    app.click(combo)
    popover = wait_until(lambda: next((node for node in combo.walk() if node.has_surface), None),
                         f"the choices of {row}")
    app.click(app.find(choice, "label", within=popover))
    wait_until(lambda: combo.labels().count(choice) == 1 and not popover.is_shown, choice)
    wait_until(lambda: combo.description.startswith(choice), "a screen reader to have the choice")


def toggle(app: App, name: str) -> None:
    """Clicks a switch or a check button."""
    before = "checked" in app.find(name, "check box").states
    app.click(name, "check box")
    wait_equal(lambda: "checked" in app.find(name, "check box").states, not before)


def choose_variant(app: App, name: str) -> None:
    """In the preferences."""
    app.click("Choose another variant")
    app.click(name, "check box")
    wait_until(lambda: "checked" in app.find(name, "check box").states, name)


def start_from_preferences(app: App) -> None:
    app.click("Start New Game", "label")
    wait_windows(app, 1)


def wait_move_number(app: App, number: int) -> None:
    app.find(re.compile(rf" · move {number}$"), "label")
