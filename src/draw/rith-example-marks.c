#include "draw/rith-example-marks.h"

#include "teach/rith-stage.h"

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

RithCrop
rith_example_mark (const RithRules *rules,
                   const RithExample *example,
                   RithPosition *position,
                   RithMarks *marks)
{
  *position = example->position;
  mark (rules, example, position, marks);
  if (example->type == RITH_EXAMPLE_POSITION)
    return (RithCrop){ 0 };
  return rith_crop_around (
      rith_set_union (rith_position_occupied (position), rith_marks_get_extent (marks)),
      example->type == RITH_EXAMPLE_MOVES ? 0 : 1);
}
