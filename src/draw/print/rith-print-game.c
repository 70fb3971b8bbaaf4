#include "draw/print/rith-print-game.h"

#include <glib/gi18n-lib.h>

#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/print/rith-print-diagram.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

#define CELL 24
#define CAPTION_INDENT 11
#define RESULT_HEIGHT 65

#define NUMBER_WIDTH 24
#define PIECE_SIZE 13.5
#define MOVE_INDENT (NUMBER_WIDTH + PIECE_SIZE + 10)
#define SIDE_LINE_INDENT 12
#define MOST_INDENTS 6

static char *
write_move (const RithRecordEntry *entry)
{
  g_autofree char *notation = rith_move_to_string (&entry->report->move);

  return g_strconcat (notation, entry->judgement, NULL);
}

static char *
write_caption (const RithRecordEntry *entry)
{
  g_autofree char *move = entry->report != NULL ? write_move (entry) : NULL;

  if (move == NULL)
    return g_strdup (_ ("The starting position"));
  /* Translators: the number of a move, and the move. */
  return g_strdup_printf (entry->nesting > 0 ? _ ("In the side line, after %u. %s")
                                             : _ ("After %u. %s"),
                          entry->number, move);
}

/* It stays in one column with its caption, and with the @following points of text. */
static void
add_diagram (RithFlow *flow,
             const RithRecord *record,
             const RithRecordEntry *entry,
             const RithPosition *position,
             RithMarks *marks,
             double following)
{
  RithPrintDiagram diagram = { position, marks, .coordinates = TRUE, .cell = CELL };
  g_autofree char *caption = write_caption (entry);
  g_autofree char *rest =
      rith_print_diagram_describe (position, entry->report != NULL ? record->start : NULL);
  g_autofree char *both = g_strchomp (g_strjoin ("\n", caption, rest, NULL));
  g_autoptr (PangoLayout) text = rith_flow_set (flow, RITH_STYLE_CAPTION, CAPTION_INDENT, both);
  double height;
  RithRect room;

  if (entry->report != NULL)
    rith_marks_add_played (marks, entry->report);
  rith_marks_add_drawn (marks, entry->marks, entry->n_marks);
  rith_print_diagram_fit (&diagram, flow->width);
  height = rith_print_diagram_measure (&diagram).height + 3;

  rith_flow_skip (flow, 6);
  rith_flow_need (flow, height + rith_type_measure (text).height + following);
  room = rith_flow_take (flow, height);
  rith_print_diagram_draw (flow->cr, &diagram, room.x, room.y);
  rith_flow_add (flow, text, CAPTION_INDENT);
  rith_flow_skip (flow, 7);
}

/* The main line is bold, and a side line is indented. */
static void
add_move (RithFlow *flow, const RithRecordEntry *entry, double indent)
{
  g_autofree char *number = g_strdup_printf ("%u.", entry->number);
  g_autofree char *move = write_move (entry);
  g_autofree char *captures = rith_report_describe_captures (entry->report, ". ");
  g_autofree char *line = g_strconcat (move, "\u2003", captures, NULL);
  g_autoptr (PangoLayout) label = rith_flow_set (flow, RITH_STYLE_BODY, 0, number);
  g_autoptr (PangoLayout) text = rith_flow_set (flow, RITH_STYLE_BODY, indent + MOVE_INDENT, line);
  RithPiece mover = entry->report->mover;

  if (entry->nesting == 0)
    rith_type_embolden (text, strlen (move));
  mover.in_use = 0;
  rith_flow_need (flow, MIN (rith_type_measure (text).height, 150) + 3);
  rith_type_show (flow->cr, label,
                  flow->x + indent + MAX (0, NUMBER_WIDTH - rith_type_measure (label).width),
                  flow->y + 1);
  rith_art_piece (
      flow->cr, &mover,
      (RithRect){ flow->x + indent + NUMBER_WIDTH + 5, flow->y, PIECE_SIZE, PIECE_SIZE },
      RITH_FINISH_PLAIN);
  flow->y += 1;
  rith_flow_add (flow, text, indent + MOVE_INDENT);
  flow->y += 2;
}

static void
add_entry (RithFlow *flow, const RithRecordEntry *entry)
{
  double indent = SIDE_LINE_INDENT * MIN (entry->nesting, MOST_INDENTS);

  if (entry->starts_line)
    {
      g_autofree char *opening = g_strjoin (" ", _ ("Side line:"), entry->line_note, NULL);

      rith_flow_skip (flow, 2);
      rith_flow_need (flow, 45);
      rith_flow_write (flow, RITH_STYLE_CAPTION, indent + 8, opening);
    }
  add_move (flow, entry, indent);
  if (!entry->starts_line)
    rith_flow_write (flow, RITH_STYLE_NOTE, indent + NUMBER_WIDTH + 5, entry->line_note);
  rith_flow_write (flow, RITH_STYLE_NOTE, indent + NUMBER_WIDTH + 5, entry->note);
  rith_flow_skip (flow, entry->note[0] != '\0' ? 4 : 0);
}

static void
write_fact (RithFlow *flow, const char *label, const char *value)
{
  g_autofree char *text = g_strdup_printf ("%s: %s", label, value);
  g_autoptr (PangoLayout) layout = rith_flow_set (flow, RITH_STYLE_BODY, 0, text);

  rith_type_embolden (layout, strlen (label) + 1);
  if (value[0] != '\0')
    rith_flow_add (flow, layout, 0);
}

static void
write_head (RithFlow *flow, const RithRecord *record)
{
  const RithRecordEntry *root = &g_array_index (record->entries, RithRecordEntry, 0);

  rith_flow_write_title (flow, record->name[0] != '\0' ? record->name : _ ("Game Record"),
                         record->variant);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    write_fact (flow, rith_side_title (side), record->players[side]);
  write_fact (flow, _ ("Date"), record->date);
  write_fact (flow, _ ("Result"), rith_result_title (record->outcome.result));
  rith_flow_skip (flow, 4);
  rith_flow_write (flow, RITH_STYLE_NOTE, 0, record->description);
  rith_flow_write (flow, RITH_STYLE_NOTE, 0, root->note);
  rith_flow_skip (flow, 8);
}

static void
write_end (RithFlow *flow, const RithRecord *record)
{
  const RithOutcome *outcome = &record->outcome;
  g_autoptr (RithMarks) marks = rith_marks_new ();
  g_autofree char *why = rith_outcome_explain (outcome, record->rules);
  g_autofree char *result = outcome->result == RITH_RESULT_ONGOING
                                ? g_strdup (rith_side_to_move_title (record->end.turn))
                                : g_strjoin (" · ", rith_result_title (outcome->result),
                                             rith_reason_title (outcome->reason), NULL);

  rith_marks_add_outcome (marks, record->rules, &record->end, outcome);
  add_diagram (flow, record, &g_array_index (record->entries, RithRecordEntry, record->last),
               &record->end, marks, RESULT_HEIGHT);
  rith_flow_write (flow, RITH_STYLE_STRONG, 0, result);
  rith_flow_write (flow, RITH_STYLE_BODY, 0, why);
}

void
rith_print_game (RithPages *pages, const RithRecord *record)
{
  RithFlow flow = rith_flow_start (pages);

  write_head (&flow, record);
  rith_flow_divide (&flow, 2);
  for (guint i = 0; i < record->entries->len; i++)
    {
      const RithRecordEntry *entry = &g_array_index (record->entries, RithRecordEntry, i);
      const RithPosition *shown = i == 0 && record->has_own_start ? record->start : entry->position;
      g_autoptr (RithMarks) marks = rith_marks_new ();

      if (i > 0)
        {
          rith_flow_skip (&flow, entry->nesting < entry[-1].nesting ? 4 : 0);
          add_entry (&flow, entry);
        }
      if (shown != NULL && i != record->last)
        add_diagram (&flow, record, entry, shown, marks, 0);
    }
  write_end (&flow, record);
}
