"""A screen reader finds a name on every control."""
from access.faults import unnamed_controls
from access.tour import Tour
from harness import AppTest, wait_until

LAPTOP = (1366, 768)


class Names(AppTest):
    def test_every_control_has_a_name(self) -> None:
        app = self.make_app(size=LAPTOP)
        faults = [f"{screen}: {fault}" for screen in Tour(app, "en", LAPTOP)
                  for fault in unnamed_controls(wait_until(app.window.named))]
        self.assertEqual(faults, [], "\n".join(faults))
