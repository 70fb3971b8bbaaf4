"""The preferences, and the dialog for a new game."""
import re

from harness import App, AppTest, wait_equal, wait_until
from harness.app import WHEEL_DOWN
from preferences.steps import DATA_FOLDER, close_dialog, open_dialog, pick, toggle, wait_windows

AWKWARD = "<b>Ours</b> & theirs/.."


def variant_menu(app: App, item: str, windows: int) -> None:
    app.menu(item, button="Variant Menu")
    wait_windows(app, windows)


def answer_name(app: App, name: str) -> None:
    app.fill("Name", name, "text")
    close_dialog(app, "Return")


def own_variants(app: App) -> list[str]:
    return [path.read_text() for path in (app.home / DATA_FOLDER / "variants").glob("*.rith")]


class Preferences(AppTest):
    def open_preferences(self) -> App:
        app = self.start()
        open_dialog(app, "ctrl+comma")
        return app

    def test_options_that_do_not_apply_are_insensitive(self) -> None:
        app = self.open_preferences()
        self.assertFalse(app.find("Target Sum", "text").sensitive)
        self.assertTrue(app.find("Siege at the Edge", "check box").sensitive)
        pick(app, "Siege", "Not played")
        wait_equal(lambda: app.find("Siege at the Edge", "check box").sensitive, False)

    def test_a_note_stands_beside_each_of_its_causes(self) -> None:
        app = self.open_preferences()
        note = re.compile("No harmony can be made")
        pick(app, "Pieces in a Harmony", "Advanced, in a figure †")
        wait_equal(lambda: len(app.find_all(note, "label")), 3)
        toggle(app, "A Harmony Needs a Prisoner")
        app.wait_gone(note)

    def test_the_wheel_scrolls_past_a_number_without_changing_it(self) -> None:
        app = self.open_preferences()
        steps = app.find("Triangle’s Steps", "spin button")
        before = app.point(steps)
        app.click(before, button=WHEEL_DOWN)
        wait_until(lambda: app.screen_box(steps).centre != before, "the page to scroll")
        self.assertEqual(steps.value, 3)

    def test_the_last_operation_stays_chosen(self) -> None:
        app = self.open_preferences()
        app.click("Ambush Arithmetic", "label")
        app.click("Sum", "check box")
        app.wait_text("At least one must stay chosen")
        self.assertIn("checked", app.find("Sum", "check box").states)

    def test_custom_rules_outlast_a_restart_without_a_name(self) -> None:
        app = self.open_preferences()
        app.click("Circle’s Steps", "label")
        app.key("ctrl+a", "2")
        close_dialog(app)
        app.restart()
        open_dialog(app, "ctrl+comma")
        app.wait_text("Differs from “Standard” in: Circle’s Steps.")

    def test_a_click_chooses_a_saved_variant_while_a_number_is_being_typed(self) -> None:
        app = self.make_app()
        app.write(f"{DATA_FOLDER}/variants/Ours.rith", "[Rules]\nflights=true")
        open_dialog(app.start(), "ctrl+comma")
        app.click("Choose another variant")
        app.click("Circle’s Steps", "label")
        app.key("ctrl+a", "2")
        toggle(app, "Ours")
        app.find("Custom Rules", "check box")

    def test_a_variant_is_saved_renamed_exported_deleted_and_imported(self) -> None:
        app = self.open_preferences()
        exported = app.home / "ours.rith"
        toggle(app, "Diagonal Moves")
        app.click("Save…", "label")
        wait_windows(app, 3)
        answer_name(app, "First name")
        variant_menu(app, "Rename…", 3)
        answer_name(app, AWKWARD)
        app.find(AWKWARD, "label")
        variant_menu(app, "Export…", 3)
        app.choose_file(exported)
        wait_until(exported.exists, "the exported file")
        self.assertEqual(own_variants(app), [exported.read_text()])

        variant_menu(app, "Delete", 2)
        wait_equal(lambda: len(own_variants(app)), 0)
        app.key("alt+u")
        wait_equal(lambda: len(own_variants(app)), 1)

        variant_menu(app, "Import…", 3)
        app.choose_file(exported)
        app.find(f"{AWKWARD} (2)", "label")
        # Escape would only dismiss the toast.
        app.click("Close", "push button")
        wait_windows(app, 1)
        app.restart()
        open_dialog(app, "ctrl+n")
        close_dialog(app, "Return")
        app.find(f"{AWKWARD} (2) · move 1")
        app.play("c4-b5")

    def test_saving_under_a_name_that_is_taken_asks_first(self) -> None:
        app = self.make_app()
        app.write(f"{DATA_FOLDER}/variants/My Variant.rith", "[Rules]\nflights=true")
        app.preset({"variant": "'own:My Variant'"})
        open_dialog(app.start(), "ctrl+comma")
        toggle(app, "Diagonal Moves")
        variant_menu(app, "Save As…", 3)
        app.key("Return")
        app.click("Replace", "label")
        wait_until(lambda: "circle-lines=both" in own_variants(app)[0], "the new rules")
        self.assertEqual(len(own_variants(app)), 1)

    def test_appearance_changes_the_board_and_is_kept(self) -> None:
        app = self.start()
        pictures = [app.picture(app.square("a1"))]
        for choice in ["Manuscript", "Roman Numerals"]:
            open_dialog(app, "ctrl+comma")
            app.click("Appearance", "page tab")
            app.click(choice, "label")
            close_dialog(app)
            wait_until(lambda: app.picture(app.square("a1")) not in pictures, choice)
            pictures.append(app.picture(app.square("a1")))
        app.restart()
        wait_equal(lambda: app.picture(app.square("a1")), pictures[-1])

    def test_a_preset_sets_the_aids_and_follows_them(self) -> None:
        app = self.start()
        open_dialog(app, "ctrl+comma")
        app.click("Aids", "page tab")
        wait_until(lambda: "pressed" in app.find("Club", "push button").states, "Club")
        app.click("None", "push button")
        wait_until(lambda: "checked" not in app.find("Legal Moves", "check box").states, "no aid")
        app.click("Pieces in Danger", "check box")
        wait_until(lambda: "pressed" not in app.find("None", "push button").states, "no preset")


class NewGame(AppTest):
    def test_the_last_choices_are_ready_and_enter_starts(self) -> None:
        app = self.start()
        open_dialog(app, "ctrl+n")
        pick(app, "Variant", "Captives")
        pick(app, "Victory", "Grand victory")
        app.wait_text("can never give either side “Grand victory”")
        pick(app, "Layout", "Teaching")
        pick(app, "Victory", "De corpore")
        pick(app, "Black", "Computer, level 1")
        app.fill("White’s Name", "<i>Ada</i> & co", "text")
        close_dialog(app, "Return")
        app.find("Captives, De corpore · move 1")
        app.wait_piece("a1", "empty")

        app.restart(app.write("other.rith", "[Game]"))
        app.find("Standard · move 1")
        open_dialog(app, "ctrl+n")
        close_dialog(app, "Return")
        app.find("Captives, De corpore · move 1")
        app.wait_piece("a1", "empty")
        app.wait_text("<i>Ada</i> & co")
        app.wait_text("Computer, level 1")

    def test_cancelling_changes_nothing(self) -> None:
        app = self.start()
        app.play("c4-c5")
        open_dialog(app, "ctrl+n")
        pick(app, "Variant", "Modern")
        close_dialog(app)
        app.find("Standard · move 2")
        open_dialog(app, "ctrl+n")
        self.assertIn("Standard", app.find("Variant", "combo box").labels())
