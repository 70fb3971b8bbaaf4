#include "app/learn/rith-differences-card.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-difference-label.h"

#define MOST_LINES 3

struct _RithDifferencesCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkBox *lines;
  GtkButton *rules_button;

  RithSession *session;
  gboolean due;
  gboolean narrow;
};

enum
{
  PROP_DUE = 1,
  PROP_NARROW,
};

G_DEFINE_FINAL_TYPE (RithDifferencesCard, rith_differences_card, GTK_TYPE_BOX)

static void
set_due (RithDifferencesCard *self, gboolean due)
{
  if (self->due == due)
    return;

  self->due = due;
  g_object_notify (G_OBJECT (self), "due");
}

static void
dismiss (RithDifferencesCard *self)
{
  set_due (self, FALSE);
}

/* The computer's first move is no sign that the card has been read. */
static gboolean
person_has_moved (RithGame *game)
{
  gboolean computer_starts = rith_game_get_level (game, rith_game_get_start (game)->turn) > 0;

  return rith_game_get_n_turns (game) > (computer_starts ? 1U : 0U);
}

static void
on_changed (RithDifferencesCard *self)
{
  if (person_has_moved (rith_session_get_game (self->session)))
    dismiss (self);
}

static void
fill (RithDifferencesCard *self, RithVariant *variant, const GArray *differences)
{
  /* Under a narrow board, any line would cover a side's strip. */
  guint shown = self->narrow ? 0 : MIN (differences->len, MOST_LINES);
  guint rest = differences->len - shown;
  /* Translators: %s is the name of a variant. */
  g_autofree char *title =
      g_strdup_printf (_ ("What Differs in “%s”"), rith_variant_get_title (variant));
  g_autofree char *more =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u More…", "%u More…", rest), rest);
  GtkWidget *line;

  while ((line = gtk_widget_get_first_child (GTK_WIDGET (self->lines))) != NULL)
    gtk_box_remove (self->lines, line);
  for (guint i = 0; i < shown; i++)
    gtk_box_append (self->lines,
                    rith_difference_label_new (&g_array_index (differences, RithDifference, i)));

  gtk_label_set_text (self->title, title);
  gtk_label_set_lines (self->title, self->narrow ? 1 : 2);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), shown > 0);
  if (shown == 0)
    gtk_button_set_label (self->rules_button, C_ ("differences", "Show"));
  else
    gtk_button_set_label (self->rules_button, rest > 0 ? more : _ ("Rules"));
}

/* Returns whether the game needs a card. The standard rules with another layout on the same board
 * do not. */
static gboolean
compare (RithDifferencesCard *self)
{
  RithGame *game = rith_session_get_game (self->session);
  RithVariant *variant = rith_game_get_variant (game);
  RithVariant *standard = rith_variant_get_standard ();
  const RithPosition *start = rith_game_get_start (game);
  g_autoptr (GArray) differences =
      rith_differences_list (rith_variant_get_rules (variant), start,
                             rith_variant_get_rules (standard), rith_variant_get_start (standard));
  gboolean is_standard = variant == standard && rith_size_equal (start->size, RITH_SIZE_FULL);

  fill (self, variant, differences);
  return !is_standard && differences->len > 0;
}

static void
on_game_opened (RithDifferencesCard *self)
{
  set_due (self, compare (self) && rith_session_get_file (self->session) == NULL &&
                     !person_has_moved (rith_session_get_game (self->session)));
}

void
rith_differences_card_bind (RithDifferencesCard *self, RithSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_game_opened (self);
}

gboolean
rith_differences_card_get_due (RithDifferencesCard *self)
{
  return self->due;
}

static void
rith_differences_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, RITH_DIFFERENCES_CARD (object)->due);
}

static void
rith_differences_card_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  RithDifferencesCard *self = RITH_DIFFERENCES_CARD (object);

  self->narrow = g_value_get_boolean (value);
  if (self->session != NULL)
    compare (self);
}

static void
rith_differences_card_dispose (GObject *object)
{
  g_clear_object (&RITH_DIFFERENCES_CARD (object)->session);

  G_OBJECT_CLASS (rith_differences_card_parent_class)->dispose (object);
}

static void
rith_differences_card_class_init (RithDifferencesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = rith_differences_card_get_property;
  G_OBJECT_CLASS (klass)->set_property = rith_differences_card_set_property;
  G_OBJECT_CLASS (klass)->dispose = rith_differences_card_dispose;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_DUE,
      g_param_spec_boolean ("due", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/learn/rith-differences-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RithDifferencesCard, title);
  gtk_widget_class_bind_template_child (widget_class, RithDifferencesCard, lines);
  gtk_widget_class_bind_template_child (widget_class, RithDifferencesCard, rules_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
rith_differences_card_init (RithDifferencesCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
