#include "app/learn/rith-example-view.h"

#include "app/board/rith-diagram.h"
#include "app/learn/rith-piece-row.h"
#include "teach/rith-stage.h"

#define CELL_SIZE 40
#define CAPTION_CHARS 30

/* A ghost shows where the piece came from. */
static void
mark_arrival (const RithReport *report, RithPosition *position, RithMarks *marks)
{
  rith_stage_arrival (position, report);
  rith_marks_add_ghost (marks, &report->mover, report->move.from);
  rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, report->move.from);
  rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, report->move.to);
}

/* The caption does the work of a label. */
static void
mark_threat (const RithExample *example, RithPosition *position, RithMarks *marks)
{
  const RithReport *report = example->report;

  if (rith_position_piece_at (position, report->move.to) != NULL)
    rith_marks_add_arrow (marks, &report->move);
  else
    {
      mark_arrival (report, position, marks);
      rith_marks_add_threat (marks, &example->threat, NULL);
    }
  rith_marks_add_squares (marks, RITH_MARK_HIGHLIGHT, example->targets);
  if (rith_report_get_n_captures (report) > 0)
    rith_marks_add_square (marks, RITH_MARK_VICTIM,
                           rith_report_get_capture (report, 0)->taken_from);
}

static void
mark (const RithRules *rules, const RithExample *example, RithPosition *position, RithMarks *marks)
{
  switch (example->type)
    {
    case RITH_EXAMPLE_MOVES:
      rith_marks_add_squares (marks, RITH_MARK_TARGET, example->targets);
      break;
    case RITH_EXAMPLE_THREAT:
      mark_threat (example, position, marks);
      break;
    case RITH_EXAMPLE_NO_CAPTURE:
      mark_arrival (example->report, position, marks);
      rith_marks_add_square (marks, RITH_MARK_HIGHLIGHT, example->threat.victim);
      break;
    case RITH_EXAMPLE_HARMONY:
      rith_marks_add_outcome (marks, rules, position, &example->outcome);
      break;
    case RITH_EXAMPLE_POSITION:
    default:
      break;
    }
}

static GtkWidget *
new_diagram (const RithRules *rules, const RithExample *example)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();
  RithPosition position = example->position;
  RithFraming framing = { .stance = RITH_STANCE_LYING };
  GtkWidget *diagram;
  RithSet squares;

  mark (rules, example, &position, marks);
  squares =
      rith_set_union (rith_set_union (position.occupied[RITH_WHITE], position.occupied[RITH_BLACK]),
                      rith_marks_get_extent (marks));
  if (example->type != RITH_EXAMPLE_POSITION)
    framing.crop = rith_crop_around (squares, example->type == RITH_EXAMPLE_MOVES ? 0 : 1);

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
