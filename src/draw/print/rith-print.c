#include "draw/print/rith-print.h"

#include <glib/gi18n-lib.h>

#include "draw/print/rith-print-board.h"
#include "draw/print/rith-print-game.h"
#include "draw/print/rith-print-pieces.h"
#include "draw/print/rith-print-rules.h"
#include "draw/print/rith-print-tables.h"
#include "draw/print/rith-print-worksheet.h"
#include "text/rith-goal.h"

const char *
rith_print_kind_title (RithPrintKind kind)
{
  static const char *const titles[] = { N_ ("Board"),  N_ ("Pieces"),      N_ ("Rules"),
                                        N_ ("Tables"), N_ ("Game Record"), N_ ("Worksheet") };

  return _ (titles[kind]);
}

static RithPages *
start_pages (RithPrintKind kind, RithPaper paper, const char *name)
{
  g_autofree char *title =
      g_strjoin (" · ", _ ("Rithmomachia"), rith_print_kind_title (kind), name, NULL);

  return rith_pages_new (paper, title);
}

static gboolean
add_worksheet (RithPages *pages,
               const RithRecord *record,
               RithWorksheetOptions options,
               GError **error)
{
  g_autoptr (GPtrArray) exercises =
      rith_worksheet_make (record->rules, record->start, options, error);
  g_autofree char *edition = rith_worksheet_describe (options);
  g_autofree char *subtitle = g_strjoin (" · ", record->variant, edition, NULL);
  g_autofree char *goal = rith_goal_describe (record->rules);

  if (exercises == NULL)
    return FALSE;
  rith_print_worksheet (pages, subtitle, goal, exercises);
  return TRUE;
}

RithPages *
rith_print_record (const RithRecord *record,
                   RithPrintKind kind,
                   RithPaper paper,
                   RithWorksheetOptions options,
                   GError **error)
{
  g_autoptr (RithPages) pages = start_pages (kind, paper, record->variant);

  switch (kind)
    {
    case RITH_PRINT_BOARD:
      rith_print_board (pages, record->variant, record->start);
      break;
    case RITH_PRINT_PIECES:
      rith_print_pieces (pages, record->variant, record->rules, record->start);
      break;
    case RITH_PRINT_RULES:
      rith_print_rules (pages, record->variant, record->rules, record->start);
      break;
    case RITH_PRINT_TABLES:
      rith_print_tables (pages, record->variant, record->rules, record->start);
      break;
    case RITH_PRINT_GAME:
      rith_print_game (pages, record);
      break;
    case RITH_PRINT_WORKSHEET:
    default:
      if (!add_worksheet (pages, record, options, error))
        return NULL;
    }
  return g_steal_pointer (&pages);
}

RithPages *
rith_print_exercises (const char *name, const GPtrArray *exercises, RithPaper paper)
{
  RithPages *pages = start_pages (RITH_PRINT_WORKSHEET, paper, name);

  rith_print_worksheet (pages, name, NULL, exercises);
  return pages;
}
