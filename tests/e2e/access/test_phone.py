"""The smallest window, in the longer language."""
from access.faults import PHONE, cut_choices, english_names, overflow, unnamed_controls
from access.tour import Tour
from harness import AppTest, wait_until


class Phone(AppTest):
    def test_every_screen_speaks_spanish_and_fits_a_phone(self) -> None:
        app = self.make_app(size=PHONE, language="es")
        tour = Tour(app, "es", PHONE)
        app.wait_title("Juegan blancas")
        app.wait_piece("g2", "pirámide blanca 91")
        app.wait_piece("a2", "círculo blanco 2")

        faults = []
        for screen in tour:
            widgets = wait_until(app.window.named)
            faults += [f"{screen}: {fault}" for fault in overflow(widgets) + cut_choices(widgets)
                       + unnamed_controls(widgets) + english_names(tour, widgets)]
        self.assertEqual(faults, [], "\n".join(faults))
