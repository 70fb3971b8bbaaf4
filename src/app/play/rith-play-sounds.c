#include "app/play/rith-play-sounds.h"

#include "app/rith-app-settings.h"
#include "app/widgets/rith-sound.h"

#define LISTENER "rith-play-sounds"

/* A capture rises by a fifth, and an end that no harmony brings falls by one. */
static const RithTone move_tones[] = { { 264, 0, 0.09 } };
static const RithTone capture_tones[] = { { 352, 0, 0.15 }, { 528, 0.07, 0.25 } };
static const RithTone end_tones[] = { { 396, 0, 0.6 }, { 264, 0.2, 1 } };

typedef struct
{
  RithNode *node; /* the one on show before */
  gboolean was_over;
} Listener;

static void
free_listener (gpointer listener)
{
  g_clear_object (&((Listener *) listener)->node);
  g_free (listener);
}

static void
play_end (GtkWidget *owner, const RithOutcome *outcome)
{
  if (rith_reason_is_harmony (outcome->reason))
    rith_play_harmony (owner, outcome->harmony.values, outcome->harmony.size);
  else
    rith_play_tones (owner, end_tones, G_N_ELEMENTS (end_tones));
}

/* Going back, jumping and opening a game are silent. */
static void
play_change (GtkWidget *owner, RithSession *session, const Listener *before)
{
  RithNode *node = rith_session_get_node (session);
  gboolean has_moved = rith_node_get_parent (node) == before->node;

  if (rith_session_is_over (session) && !before->was_over && (has_moved || node == before->node))
    play_end (owner, rith_session_get_outcome (session));
  else if (has_moved &&
           rith_report_get_n_captures (rith_turn_get_report (rith_node_get_turn (node))) > 0)
    rith_play_tones (owner, capture_tones, G_N_ELEMENTS (capture_tones));
  else if (has_moved)
    rith_play_tones (owner, move_tones, G_N_ELEMENTS (move_tones));
}

static void
on_changed (GtkWidget *owner, RithSession *session)
{
  Listener *listener = g_object_get_data (G_OBJECT (owner), LISTENER);

  if (listener->node != NULL && g_settings_get_boolean (rith_app_settings (), "sounds"))
    play_change (owner, session, listener);
  g_set_object (&listener->node, rith_session_get_node (session));
  listener->was_over = rith_session_is_over (session);
}

void
rith_play_sounds_follow (GtkWidget *owner, RithSession *session)
{
  g_object_set_data_full (G_OBJECT (owner), LISTENER, g_new0 (Listener, 1), free_listener);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), owner, G_CONNECT_SWAPPED);
}
