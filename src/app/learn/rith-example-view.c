#include "app/learn/rith-example-view.h"

#include "app/board/rith-diagram.h"
#include "app/learn/rith-piece-row.h"
#include "draw/rith-example-marks.h"

#define CELL_SIZE 40
#define CAPTION_CHARS 30

static GtkWidget *
new_diagram (const RithRules *rules, const RithExample *example)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();
  RithPosition position;
  RithFraming framing = { .stance = RITH_STANCE_LYING };
  GtkWidget *diagram;

  framing.crop = rith_example_mark (rules, example, &position, marks);
  diagram = rith_diagram_new (&position, CELL_SIZE);
  rith_diagram_set_marks (RITH_DIAGRAM (diagram), marks);
  rith_diagram_set_framing (RITH_DIAGRAM (diagram), &framing);
  g_object_set (diagram, "coordinates", example->type != RITH_EXAMPLE_MOVES, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (diagram), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  example->caption, -1);
  return diagram;
}

static GtkWidget *
new_terms (const RithRules *rules, const RithExample *example)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  rith_piece_row_fill (GTK_BOX (row), rules, &example->position, example->outcome.tally.pieces,
                       RITH_SET_EMPTY);
  return row;
}

GtkWidget *
rith_example_view_new (const RithRules *rules, const RithExample *example)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  /* Places matter to a harmony only where it must be a figure. */
  if (example->type == RITH_EXAMPLE_HARMONY && rules->harmony != RITH_POOL_BOARD)
    gtk_box_append (GTK_BOX (box), new_terms (rules, example));
  else
    gtk_box_append (GTK_BOX (box), new_diagram (rules, example));

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", example->caption, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", CAPTION_CHARS, "css-classes",
                                (const char *[]){ "rules-caption", NULL }, NULL));
  return box;
}
