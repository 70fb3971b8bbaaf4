#include "draw/print/rith-print-worksheet.h"

#include <glib/gi18n-lib.h>

#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/print/rith-print-diagram.h"
#include "draw/rith-pen.h"

#define INDENT 24
#define GAP 16
#define WRITING_PITCH 20

#define CELL 23
#define WIDEST_DIAGRAM 295
#define ANSWER_CELL 18
#define ANSWER_GAP 11

#define TERM_WIDTH 44
#define TERM_HEIGHT 30
#define TERM_GAP 8

static void
draw_writing_lines (cairo_t *cr, RithRect room)
{
  for (int line = 1; line * WRITING_PITCH <= room.height; line++)
    {
      double y = room.y + line * WRITING_PITCH;

      rith_art_line (cr, (RithPoint){ room.x, y }, (RithPoint){ room.x + room.width, y }, 0.7,
                     RITH_STROKE_DOTTED);
    }
}

/* Starts an item where it has room for @height, with its number in the margin. */
static void
start_item (RithFlow *flow, guint index, double height)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);
  g_autoptr (PangoLayout) layout = rith_flow_set (flow, RITH_STYLE_STRONG, 0, number);

  rith_flow_need (flow, height);
  rith_type_show (flow->cr, layout, flow->x, flow->y);
}

static double
measure_text (const RithFlow *flow, RithStyle style, const char *text)
{
  g_autoptr (PangoLayout) layout = rith_flow_set (flow, style, INDENT, text != NULL ? text : "");

  return text != NULL && text[0] != '\0' ? rith_type_measure (layout).height : 0;
}

static void
draw_terms (cairo_t *cr, const RithExercise *exercise, double x, double y)
{
  for (guint i = 0; i < exercise->n_terms; i++)
    {
      RithRect box = { x + i * (TERM_WIDTH + TERM_GAP), y, TERM_WIDTH, TERM_HEIGHT };

      rith_path_rounded (cr, box, 5);
      rith_art_stroke (cr, 0.8, exercise->terms[i] > 0 ? RITH_STROKE_SOLID : RITH_STROKE_DASHED);
      if (exercise->terms[i] > 0)
        rith_art_number (cr, exercise->terms[i], rith_rect_grow (box, -9), FALSE);
    }
}

/* The diagram or the numbers are at the left. Beside them is what the diagram cannot show, and then
 * room to write. */
static void
add_exercise (RithFlow *flow, guint index, const RithExercise *exercise)
{
  RithPrintDiagram diagram = { exercise->position, .coordinates = TRUE, .cell = CELL };
  g_autofree char *hint =
      exercise->hint != NULL ? g_strdup_printf (_ ("Hint: %s"), exercise->hint) : NULL;
  g_autofree char *rest = exercise->position != NULL
                              ? rith_print_diagram_describe (exercise->position, NULL)
                              : g_strdup ("");
  g_autoptr (PangoLayout) aside = NULL;
  RithRect size = { 0, 0, RITH_EXERCISE_TERMS * (TERM_WIDTH + TERM_GAP), 0 };
  double lines = WRITING_PITCH * (exercise->solutions->len > 1 ? 4 : 2);
  double aside_height;
  double height;
  RithRect room;

  if (exercise->position != NULL)
    {
      rith_print_diagram_fit (&diagram, WIDEST_DIAGRAM);
      size = rith_print_diagram_measure (&diagram);
    }
  aside = rith_flow_set (flow, RITH_STYLE_BODY, INDENT + size.width + GAP, rest);
  aside_height = rest[0] != '\0' ? rith_type_measure (aside).height : 0;
  height = MAX (size.height, aside_height + lines);

  start_item (flow, index,
              measure_text (flow, RITH_STYLE_BODY, exercise->question) +
                  measure_text (flow, RITH_STYLE_CAPTION, hint) + height + 5);
  rith_flow_write (flow, RITH_STYLE_BODY, INDENT, exercise->question);
  rith_flow_write (flow, RITH_STYLE_CAPTION, INDENT, hint);
  rith_flow_skip (flow, 4);
  room = rith_flow_take (flow, height);
  if (exercise->position != NULL)
    rith_print_diagram_draw (flow->cr, &diagram, room.x + INDENT, room.y);
  draw_terms (flow->cr, exercise, room.x + INDENT, room.y + 4);

  room.x += INDENT + size.width + GAP;
  room.width -= INDENT + size.width + GAP;
  rith_type_show (flow->cr, aside, room.x, room.y);
  draw_writing_lines (flow->cr, (RithRect){ room.x, room.y + aside_height - 2, room.width,
                                            height - aside_height + 1 });
  rith_flow_skip (flow, 13);
}

/* The pieces of an exercise on the board, with room for the arrows of its solutions. */
static RithPrintDiagram
plan_answer (const RithFlow *flow, const RithExercise *exercise, RithMarks *marks)
{
  RithPrintDiagram diagram = { exercise->position, marks, .coordinates = TRUE,
                               .cell = ANSWER_CELL };

  for (guint i = 0; i < exercise->moves->len; i++)
    rith_marks_add_arrow (marks, &g_array_index (exercise->moves, RithMove, i));
  diagram.crop = rith_crop_around (
      rith_set_union (rith_position_occupied (exercise->position), rith_marks_get_extent (marks)),
      0);
  rith_print_diagram_fit (&diagram, flow->width - INDENT);
  return diagram;
}

static double
measure_answer (const RithFlow *flow, const RithExercise *exercise)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();
  double height = ANSWER_GAP;

  if (exercise->position != NULL)
    {
      RithPrintDiagram diagram = plan_answer (flow, exercise, marks);

      height += rith_print_diagram_measure (&diagram).height + 3;
    }
  for (guint i = 0; i < exercise->solutions->len; i++)
    height += measure_text (flow, RITH_STYLE_BODY, exercise->solutions->pdata[i]) + 2;
  return height;
}

static void
add_answer (RithFlow *flow, guint index, const RithExercise *exercise)
{
  start_item (flow, index, measure_answer (flow, exercise) + 3);
  for (guint i = 0; i < exercise->solutions->len; i++)
    {
      rith_flow_write (flow, RITH_STYLE_BODY, INDENT, exercise->solutions->pdata[i]);
      rith_flow_skip (flow, 2);
    }
  if (exercise->solutions->len == 0)
    rith_flow_write (flow, RITH_STYLE_BODY, INDENT, _ ("There is no solution."));
  if (exercise->position != NULL)
    {
      g_autoptr (RithMarks) marks = rith_marks_new ();
      RithPrintDiagram diagram = plan_answer (flow, exercise, marks);
      RithRect room = rith_flow_take (flow, rith_print_diagram_measure (&diagram).height + 3);

      rith_print_diagram_draw (flow->cr, &diagram, room.x + INDENT, room.y + 3);
    }
  rith_flow_skip (flow, ANSWER_GAP);
}

static void
add_answers (RithPages *pages, const char *subtitle, const GPtrArray *exercises)
{
  RithFlow flow = rith_flow_start (pages);
  double left = 0;

  rith_flow_write_title (&flow, _ ("Answers"), subtitle);
  rith_flow_divide (&flow, 2);
  for (guint i = 0; i < exercises->len; i++)
    left += measure_answer (&flow, exercises->pdata[i]);
  for (guint i = 0; i < exercises->len; i++)
    {
      rith_flow_balance (&flow, left);
      add_answer (&flow, i, exercises->pdata[i]);
      left -= measure_answer (&flow, exercises->pdata[i]);
    }
}

static void
add_blanks (RithFlow *flow)
{
  const char *const labels[] = { _ ("Name"), _ ("Date") };
  const double edges[] = { 0, 0.68, 1 };
  RithRect room = rith_flow_take (flow, 30);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_autoptr (PangoLayout) label = rith_flow_set (flow, RITH_STYLE_BODY, 0, labels[i]);
      double start = room.x + edges[i] * room.width + i * GAP;
      double blank = start + rith_type_measure (label).width + 5;

      rith_type_show (flow->cr, label, start, room.y + 8);
      draw_writing_lines (flow->cr,
                          (RithRect){ blank, room.y - 2, room.x + edges[i + 1] * room.width - blank,
                                      WRITING_PITCH });
    }
}

void
rith_print_worksheet (RithPages *pages,
                      const char *subtitle,
                      const char *goal,
                      const GPtrArray *exercises)
{
  RithFlow flow = rith_flow_start (pages);

  rith_flow_write_title (&flow, _ ("Worksheet"), subtitle);
  add_blanks (&flow);
  rith_flow_write (&flow, RITH_STYLE_CAPTION, 0, goal);
  rith_flow_skip (&flow, goal != NULL ? 10 : 0);
  for (guint i = 0; i < exercises->len; i++)
    add_exercise (&flow, i, exercises->pdata[i]);
  add_answers (pages, subtitle, exercises);
}
