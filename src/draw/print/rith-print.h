/* Handouts for play and study away from the screen. */

#pragma once

#include "draw/print/rith-pages.h"
#include "teach/rith-worksheet.h"
#include "text/rith-record.h"

G_BEGIN_DECLS

/* In the order of the words that rithmo uses for them. */
#define RITH_PRINT_KEYS                                                                            \
  {                                                                                                \
    "board", "pieces", "rules", "tables", "game", "worksheet", NULL                                \
  }

typedef enum
{
  RITH_PRINT_BOARD,
  RITH_PRINT_PIECES,
  RITH_PRINT_RULES,
  RITH_PRINT_TABLES,
  RITH_PRINT_GAME,
  RITH_PRINT_WORKSHEET,
} RithPrintKind;

#define RITH_N_PRINT_KINDS (RITH_PRINT_WORKSHEET + 1)

/* "Board", "Worksheet" */
const char *rith_print_kind_title (RithPrintKind kind);

/* A handout for the game in @record, or for its rules and its start. Only a worksheet reads
 * @options, and only it can fail. */
RithPages *rith_print_record (const RithRecord *record,
                              RithPrintKind kind,
                              RithPaper paper,
                              RithWorksheetOptions options,
                              GError **error);

/* A worksheet of the RithExercise in @exercises, which may each have rules of their own. */
RithPages *rith_print_exercises (const char *name, const GPtrArray *exercises, RithPaper paper);

G_END_DECLS
