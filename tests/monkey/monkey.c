/* Usage: monkey [EVENTS [SEED]]
 *
 * Runs the application, and uses it at random. A crash, a warning, a hang, a lost game or an
 * object that is never freed ends the run. G_MESSAGES_DEBUG=Rith lists the events. See
 * docs/dev/testing.md. */

#include <signal.h>
#include <unistd.h>

#include "app/rith-app-settings.h"
#include "app/rith-application.h"
#include "app/window/rith-window.h"
#include "monkey/rith-antics.h"
#include "monkey/rith-census.h"
#include "monkey/rith-choosers.h"
#include "monkey/rith-hands.h"
#include "monkey/rith-ledger.h"
#include "monkey/rith-warnings.h"
#include "monkey/rith-window-manager.h"
#include "rules/rith-notation.h"

/* Only a hang should reach this, even under a sanitizer on a busy machine. */
#define HANG_SECONDS 120
#define LEAST_EVENTS 360
#define LONGEST_STAY 80
#define MAX_MAIN_WINDOWS 2

/* The monkey is led to each of these in turn, so that even a short run goes everywhere. */
static const char *const tour[] = {
  "win.show-play",  "win.show-editor", "win.new-game",    "win.show-lessons", "win.open",
  "win.show-study", "win.preferences", "win.review",      "win.show-puzzles", "win.earlier-games",
  "win.show-rules", "app.new-window",  "win.shortcuts",   "app.about",        "win.show-guide",
  "win.print",      "win.analyse",     "win.make-puzzle", "win.edit-note",    "win.show-takings",
};

static const char *const required_places[] = {
  "RithPlayView",    "RithEditorView",    "RithLearnView",   "RithStudyView",   "RithNewGameDialog",
  "RithPreferences", "RithArchiveDialog", "RithRulesWindow", "RithPrintDialog", "RithPuzzleDialog",
};

static void
on_hang (int signal_number)
{
  abort ();
}

static guint
count_main_windows (GtkApplication *application)
{
  guint count = 0;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    count += RITH_IS_WINDOW (link->data);
  return count;
}

static void
lead_to (GtkApplication *application, const char *action)
{
  GtkWindow *window;

  while ((window = rith_find_newest_window ()) != NULL &&
         (!RITH_IS_WINDOW (window) || count_main_windows (application) >= MAX_MAIN_WINDOWS))
    gtk_window_destroy (window);
  g_debug ("led to %s", action);
  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
}

/* With the last window closed, the program starts again. */
static void
face_newest_window (GtkApplication *application)
{
  g_autoptr (GtkWindow) window = NULL;

  while (window == NULL || window != rith_find_newest_window ())
    {
      if (rith_find_newest_window () == NULL)
        g_application_activate (G_APPLICATION (application));
      g_set_object (&window, rith_find_newest_window ());
      rith_hands_wait_for_frame (window);
      rith_hands_attend (window);
    }
}

static void
send_event (GtkApplication *application, GRand *rand, GHashTable *visits)
{
  g_autoptr (RithGlance) glance = NULL;
  gpointer place;

  face_newest_window (application);
  glance = rith_glance_new ();
  place = (gpointer) G_OBJECT_TYPE_NAME (glance->view);
  g_hash_table_insert (
      visits, place, GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (visits, place)) + 1));
  rith_antic_perform (glance, rand);
}

static void
print_visits (gpointer place, gpointer count, gpointer data)
{
  g_print ("# %6u events in %s\n", GPOINTER_TO_UINT (count), (const char *) place);
}

static void
run (GtkApplication *application, guint n_events, GRand *rand)
{
  g_autoptr (GHashTable) visits = g_hash_table_new (g_str_hash, g_str_equal);
  guint stay = MIN (n_events / G_N_ELEMENTS (tour), LONGEST_STAY);

  face_newest_window (application);
  for (guint event = 0; event < n_events; event++)
    {
      alarm (HANG_SECONDS);
      if (event % stay == 0)
        {
          g_debug ("event %u", event);
          rith_ledger_check ();
          face_newest_window (application);
          lead_to (application, tour[event / stay % G_N_ELEMENTS (tour)]);
        }
      send_event (application, rand, visits);
    }

  g_hash_table_foreach (visits, print_visits, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (required_places); i++)
    if (!g_hash_table_contains (visits, required_places[i]))
      g_error ("The monkey never came to %s", required_places[i]);
}

int
main (int argc, char **argv)
{
  g_autoptr (RithApplication) application = NULL;
  g_autoptr (GRand) rand = NULL;
  int n_events = LEAST_EVENTS;
  int seed = 1;

  if (g_getenv ("RITH_HEADLESS") == NULL ||
      (argc > 1 && !rith_number_parse (argv[1], LEAST_EVENTS, G_MAXINT, &n_events, NULL)) ||
      (argc > 2 && !rith_number_parse (argv[2], 0, G_MAXINT, &seed, NULL)))
    {
      g_printerr ("Usage: tests/support/headless monkey [EVENTS [SEED]], with %d events or more\n",
                  LEAST_EVENTS);
      return EXIT_FAILURE;
    }

  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  rith_make_warnings_fatal ();
  rith_census_open ();
  (void) signal (SIGALRM, on_hang);
  rand = g_rand_new_with_seed ((guint32) seed);
  rith_choosers_init (rand);
  rith_announce_window_manager ();

  application = rith_application_new ();
  rith_ledger_open (GTK_APPLICATION (application));
  if (!g_application_register (G_APPLICATION (application), NULL, NULL))
    g_error ("The application cannot start");
  g_settings_set_uint (rith_app_settings (), "black-level", 2);
  g_settings_set (rith_app_settings (), "window-size", "(ii)", 900, 560);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_print ("1..1\n");
  run (GTK_APPLICATION (application), (guint) n_events, rand);
  face_newest_window (GTK_APPLICATION (application));
  while (rith_find_newest_window () != NULL)
    gtk_window_destroy (rith_find_newest_window ());
  g_print ("ok 1 - %d events from seed %d, and %u games kept\n", n_events, seed,
           rith_ledger_check ());
  rith_census_wait_until_empty ();
  return EXIT_SUCCESS;
}
