#include "app/trial/rith-trial-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/trial/rith-share-list.h"
#include "app/trial/rith-trial-charts.h"
#include "app/widgets/rith-dialogs.h"
#include "model/trial/rith-match-game.h"
#include "model/trial/rith-trial-words.h"
#include "text/rith-match-words.h"

#define MOST_HARMONIES 5
#define LAST_TRIAL_KEY "last-trial"

struct _RithTrialDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkRevealer *progress_row;
  GtkLabel *stage;
  GtkProgressBar *progress;
  GtkStack *pages;
  AdwStatusPage *empty_page;

  GtkLabel *verdict;
  GtkDrawingArea *score_chart;
  GtkLabel *score;
  GtkLabel *forced_win;
  GtkWidget *suggest_button;
  GtkWidget *fairer_box;
  GtkLabel *adjustment;
  RithDiagram *fairer_picture;
  GtkLabel *suggestion;
  GtkWidget *use_button;

  GtkDrawingArea *length_chart;
  GtkLabel *lengths;
  AdwActionRow *typical_row;
  AdwActionRow *shortest_row;
  GtkGrid *endings;
  GtkLabel *draws;
  GtkGrid *capture_kinds;
  GtkLabel *captures;
  GtkWidget *harmony_group;
  GtkGrid *harmonies;
  RithDiagram *idle_picture;
  GtkLabel *idle;
  GtkWidget *skill_group;
  GtkLabel *skill;
  GtkLabel *proof;

  RithVariant *variant;
  RithTrial *trial;
};

static guint adjusted_signal;
static guint play_signal;

G_DEFINE_FINAL_TYPE (RithTrialDialog, rith_trial_dialog, ADW_TYPE_WINDOW)

/* Takes over @text. NULL hides the label. */
static void
say (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static void
show_score (RithTrialDialog *self, const RithPoints *white)
{
  const char *verdict = rith_balance_title (white);

  say (self->verdict, rith_trial_get_stage (self->trial) == RITH_TRIAL_PLAYING
                          /* Translators: a verdict, such as "Favours White". */
                          ? g_strdup_printf (_ ("So Far: %s"), verdict)
                          : g_strdup (verdict));
  rith_chart_show_score (self->score_chart, white);
  say (self->score, rith_score_describe (white));
}

static void
show_suggestion (RithTrialDialog *self, const RithPoints *before)
{
  const RithSuggestion *suggestion = rith_trial_get_suggestion (self->trial);
  const RithAdjustment *best;

  gtk_widget_set_visible (self->suggest_button, rith_trial_can_suggest (self->trial));
  gtk_widget_set_visible (self->fairer_box, suggestion != NULL);
  if (suggestion == NULL)
    return;

  best = &suggestion->best;
  say (self->adjustment, suggestion->n_tried > 0 ? rith_adjustment_describe (best) : NULL);
  say (self->suggestion, rith_suggestion_describe (suggestion, before));
  gtk_widget_set_visible (self->use_button, suggestion->is_fairer);
  gtk_widget_set_visible (GTK_WIDGET (self->fairer_picture),
                          suggestion->is_fairer && (best->kind == RITH_ADJUST_FORWARD ||
                                                    best->kind == RITH_ADJUST_BACK));
  if (suggestion->is_fairer)
    rith_diagram_set_position (self->fairer_picture, &best->start);
}

static void
show_lengths (RithTrialDialog *self, RithSelfPlay *games)
{
  g_autofree char *typical = rith_match_game_describe (rith_self_play_find_typical (games));
  g_autofree char *shortest = rith_match_game_describe (rith_self_play_find_shortest (games));

  rith_chart_show_lengths (self->length_chart, rith_self_play_get_standings (games));
  say (self->lengths, rith_lengths_describe (rith_self_play_get_standings (games)));
  adw_action_row_set_subtitle (self->typical_row, typical);
  adw_action_row_set_subtitle (self->shortest_row, shortest);
}

static void
show_endings (RithTrialDialog *self, const RithStandings *standings)
{
  RithShare shares[RITH_N_MATCH_ENDINGS];

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    shares[i] = (RithShare){ rith_match_ending_title (i), standings->endings[i] };
  rith_share_list_show (self->endings, shares, G_N_ELEMENTS (shares), standings->n_games);
  say (self->draws, rith_draws_describe (standings));
}

static void
show_captures (RithTrialDialog *self, const RithStandings *standings)
{
  RithShare shares[RITH_N_CAPTURE_KINDS];

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    shares[i] = (RithShare){ rith_capture_kind_title (i), standings->facts.captures[i] };
  rith_share_list_show (self->capture_kinds, shares, G_N_ELEMENTS (shares),
                        rith_standings_count_captures (standings));
  say (self->captures, rith_captures_describe (standings));
}

static void
show_harmonies (RithTrialDialog *self, const RithStandings *standings)
{
  guint count = MIN (standings->harmonies->len, MOST_HARMONIES);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  RithShare shares[MOST_HARMONIES];

  for (guint i = 0; i < count; i++)
    {
      const RithHarmonyWins *entry = &g_array_index (standings->harmonies, RithHarmonyWins, i);

      g_ptr_array_add (titles, rith_harmony_title (&entry->harmony));
      shares[i] = (RithShare){ titles->pdata[i], entry->wins };
    }
  rith_share_list_show (self->harmonies, shares, count, standings->n_games);
  gtk_widget_set_visible (self->harmony_group, count > 0);
}

static void
show_idle_pieces (RithTrialDialog *self, const RithStandings *standings)
{
  const RithPosition *start = rith_line_get_start (rith_trial_get_start (self->trial));
  RithSet idle = rith_idle_pieces_find (standings, start);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_squares (marks, RITH_MARK_HIGHLIGHT, idle);
  rith_diagram_set_marks (self->idle_picture, marks);
  gtk_widget_set_visible (GTK_WIDGET (self->idle_picture), !rith_set_is_empty (idle));
  say (self->idle, rith_idle_pieces_describe (standings, start));
}

static void
show_skill (RithTrialDialog *self)
{
  const RithPoints *skill = rith_trial_get_skill (self->trial);
  const RithStartProof *proof = rith_trial_get_proof (self->trial);

  gtk_widget_set_visible (self->skill_group, skill != NULL);
  say (self->skill, skill != NULL ? rith_skill_describe (skill) : NULL);
  say (self->proof, proof != NULL
                        ? rith_start_proof_describe (proof, rith_trial_get_start (self->trial))
                        : NULL);
  /* It outweighs any score, so it stands beside the verdict too. */
  say (self->forced_win, proof != NULL && proof->result != RITH_RESULT_ONGOING
                             ? g_strdup (gtk_label_get_text (self->proof))
                             : NULL);
}

static void
show_report (RithTrialDialog *self, RithSelfPlay *games)
{
  const RithStandings *standings = rith_self_play_get_standings (games);

  show_score (self, &standings->white);
  show_suggestion (self, &standings->white);
  show_lengths (self, games);
  show_endings (self, standings);
  show_captures (self, standings);
  show_harmonies (self, standings);
  show_idle_pieces (self, standings);
  show_skill (self);
}

static const char *
explain_no_games (RithTrial *trial)
{
  if (rith_line_get_outcome (rith_trial_get_start (trial))->result != RITH_RESULT_ONGOING)
    return _ ("The game is over before its first move.");
  if (rith_trial_get_stage (trial) == RITH_TRIAL_IDLE)
    return _ ("The test was cancelled before a game had ended.");
  return _ ("The results will appear as the games end.");
}

static void
show_trial (RithTrialDialog *self)
{
  RithSelfPlay *games = rith_trial_get_games (self->trial);
  gboolean is_busy = rith_trial_get_stage (self->trial) != RITH_TRIAL_IDLE;

  gtk_revealer_set_reveal_child (self->progress_row, is_busy);
  if (is_busy)
    {
      say (self->stage, rith_trial_describe_stage (self->trial));
      gtk_progress_bar_set_fraction (self->progress, rith_trial_get_progress (self->trial));
    }

  if (games != NULL)
    show_report (self, games);
  else
    adw_status_page_set_description (self->empty_page, explain_no_games (self->trial));
  gtk_stack_set_visible_child_name (self->pages, games != NULL ? "report" : "empty");
}

static void
on_trial_changed (RithTrialDialog *self)
{
  gboolean has_suggestion = rith_trial_get_suggestion (self->trial) != NULL;

  show_trial (self);
  if (rith_trial_get_stage (self->trial) == RITH_TRIAL_IDLE)
    rith_announce (GTK_WIDGET (self),
                   gtk_label_get_text (has_suggestion ? self->suggestion : self->verdict));
}

static void
cancel (RithTrialDialog *self)
{
  rith_trial_stop (self->trial);
}

static void
suggest (RithTrialDialog *self)
{
  rith_trial_suggest (self->trial);
}

static void
use_suggestion (RithTrialDialog *self)
{
  const RithAdjustment *best = &rith_trial_get_suggestion (self->trial)->best;
  RithDocument *tested = RITH_DOCUMENT (self->variant);
  g_autoptr (RithVariant) fairer =
      rith_variant_new (rith_document_get_name (tested), &best->rules, &best->start);

  rith_document_set_description (RITH_DOCUMENT (fairer), rith_document_get_description (tested));
  rith_document_set_extras (RITH_DOCUMENT (fairer), rith_document_get_extras (tested));
  g_signal_emit (self, adjusted_signal, 0, fairer);
  gtk_window_close (GTK_WINDOW (self));
}

static void
open_game (RithTrialDialog *self, AdwActionRow *row)
{
  RithSelfPlay *games = rith_trial_get_games (self->trial);
  const RithLine *line = row == self->typical_row ? rith_self_play_find_typical (games)
                                                  : rith_self_play_find_shortest (games);
  g_autofree char *player = g_strdup_printf (_ ("Computer, level %u"), (guint) RITH_TRIAL_LEVEL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RithGame) game =
      rith_match_game_new (self->variant, line, (const char *[]){ player, player }, &error);

  if (game == NULL)
    {
      rith_show_error (GTK_WIDGET (self), _ ("Could Not Open the Game"), error->message);
      return;
    }
  g_signal_emit (self, play_signal, 0, game);
  gtk_window_close (GTK_WINDOW (self));
}

static void
let_go (RithTrialDialog *self)
{
  if (self->trial != NULL && g_signal_handlers_disconnect_by_data (self->trial, self) > 0)
    rith_trial_stop (self->trial);
}

static void
rith_trial_dialog_dispose (GObject *object)
{
  RithTrialDialog *self = RITH_TRIAL_DIALOG (object);

  let_go (self);
  g_clear_object (&self->trial);
  g_clear_object (&self->variant);

  G_OBJECT_CLASS (rith_trial_dialog_parent_class)->dispose (object);
}

static void
rith_trial_dialog_class_init (RithTrialDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_trial_dialog_dispose;
  adjusted_signal = g_signal_new ("adjusted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, RITH_TYPE_VARIANT);
  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, RITH_TYPE_GAME);

  g_type_ensure (RITH_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/trial/rith-trial-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, progress_row);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, stage);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, empty_page);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, score_chart);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, score);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, forced_win);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, suggest_button);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, fairer_box);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, adjustment);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, fairer_picture);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, suggestion);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, length_chart);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, lengths);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, typical_row);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, shortest_row);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, endings);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, draws);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, capture_kinds);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, captures);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, harmony_group);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, harmonies);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, idle_picture);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, idle);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, skill_group);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, skill);
  gtk_widget_class_bind_template_child (widget_class, RithTrialDialog, proof);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, suggest);
  gtk_widget_class_bind_template_callback (widget_class, use_suggestion);
  gtk_widget_class_bind_template_callback (widget_class, open_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rith_trial_dialog_init (RithTrialDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* GTK may keep a closed window for a while, so this cannot wait for its disposal. */
  g_signal_connect (self, "hide", G_CALLBACK (let_go), NULL);
}

static RithTrial *
find_trial (GtkWindow *parent, RithVariant *variant)
{
  RithTrial *trial = g_object_get_data (G_OBJECT (parent), LAST_TRIAL_KEY);
  const RithRules *rules = rith_variant_get_rules (variant);

  if (trial == NULL || !rith_trial_has_tested (trial, rules, rith_variant_get_start (variant)))
    {
      trial = rith_trial_new (rules, rith_variant_get_start (variant), RITH_TRIAL_GAMES);
      g_object_set_data_full (G_OBJECT (parent), LAST_TRIAL_KEY, trial, g_object_unref);
    }
  return trial;
}

GtkWindow *
rith_trial_dialog_new (GtkWindow *parent, RithVariant *variant)
{
  RithTrialDialog *self = g_object_new (RITH_TYPE_TRIAL_DIALOG, "transient-for", parent, NULL);

  self->variant = g_object_ref (variant);
  self->trial = g_object_ref (find_trial (parent, variant));
  adw_window_title_set_subtitle (self->heading, rith_document_get_name (RITH_DOCUMENT (variant)));
  rith_diagram_set_position (self->idle_picture, rith_variant_get_start (variant));
  g_signal_connect_swapped (self->trial, "changed", G_CALLBACK (on_trial_changed), self);
  show_trial (self);
  return GTK_WINDOW (self);
}
