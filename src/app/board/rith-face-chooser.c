#include "app/board/rith-face-chooser.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "text/rith-words.h"

#define FACE_SIZE 44
#define WIDEST_TEXT 24

typedef struct
{
  RithFaceChooser *chooser;
  RithMove move;
} Choice;

struct _RithFaceChooser
{
  GtkPopover parent_instance;

  GtkBox *choices;
  Choice offered[RITH_MAX_FACES];
  guint n_offered;
};

enum
{
  CHOSEN,
  POINTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RithFaceChooser, rith_face_chooser, GTK_TYPE_POPOVER)

static void
on_clicked (Choice *choice)
{
  gtk_popover_popdown (GTK_POPOVER (choice->chooser));
  g_signal_emit (choice->chooser, signals[CHOSEN], 0, &choice->move);
}

static void
on_pointed (Choice *choice)
{
  g_signal_emit (choice->chooser, signals[POINTED], 0, &choice->move);
}

static void
rith_face_chooser_class_init (RithFaceChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[CHOSEN] = g_signal_new ("chosen", RITH_TYPE_FACE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[POINTED] = g_signal_new ("pointed", RITH_TYPE_FACE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/board/rith-face-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, RithFaceChooser, choices);
}

static void
rith_face_chooser_init (RithFaceChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RithFaceChooser *
rith_face_chooser_new (void)
{
  return g_object_new (RITH_TYPE_FACE_CHOOSER, NULL);
}

static GtkWidget *
create_button (const RithPiece *face, const char *text, const char *style)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "max-width-chars", WIDEST_TEXT, "width-chars",
                                   (int) MIN (g_utf8_strlen (text, -1), WIDEST_TEXT), NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), rith_piece_view_new (face, FACE_SIZE));
  gtk_box_append (GTK_BOX (box), label);
  return g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
}

static void
watch_pointing (GtkWidget *button, GtkEventController *controller, Choice *choice)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (on_pointed), choice);
  gtk_widget_add_controller (button, controller);
}

GtkWidget *
rith_face_chooser_add (RithFaceChooser *self, const RithReport *preview, gboolean show_captures)
{
  const RithFace *face = rith_piece_find_face (&preview->mover, preview->move.value);
  gboolean captures =
      show_captures &&
      rith_report_get_n_captures (preview) + rith_report_get_n_demands (preview) > 0;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  GtkWidget *button;
  RithPiece piece;
  Choice *choice;

  g_return_val_if_fail (
      RITH_IS_FACE_CHOOSER (self) && face != NULL && self->n_offered < RITH_MAX_FACES, NULL);

  choice = &self->offered[self->n_offered++];
  *choice = (Choice){ self, preview->move };
  piece = rith_piece_plain (preview->mover.side, face->shape, face->value);
  name = rith_face_describe (face);
  text = captures ? rith_report_describe_captures (preview, "\n")
                  : g_strdup (show_captures ? _ ("No capture") : name);

  button = create_button (&piece, text, captures ? "heading" : "body");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, show_captures ? text : "",
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), choice);
  watch_pointing (button, gtk_event_controller_motion_new (), choice);
  watch_pointing (button, gtk_event_controller_focus_new (), choice);
  gtk_box_append (self->choices, button);
  return button;
}
