/* Finds the best few lines of a position, off the main thread, and goes on to look deeper for a
 * while.
 *
 * Signal: void changed (), when there are other lines, or none, or the work has ended. */

#pragma once

#include <glib-object.h>

#include "engine/rith-engine.h"

G_BEGIN_DECLS

#define RITH_N_BEST_LINES 3

/* The texts are those of rith-forecast.h. */
typedef struct
{
  RithSearchResult choice;
  char *score;
  char *summary;
} RithBestLine;

#define RITH_TYPE_ANALYSER (rith_analyser_get_type ())
G_DECLARE_FINAL_TYPE (RithAnalyser, rith_analyser, RITH, ANALYSER, GObject)

RithAnalyser *rith_analyser_new (void);

/* Turns to the end of @line, which is copied. NULL, or a game that is over, leaves it no lines. */
void rith_analyser_follow (RithAnalyser *self, const RithLine *line, GStrv names);

/* It works only while its lines are wanted, which at first they are not. Those found are kept. */
void rith_analyser_set_wanted (RithAnalyser *self, gboolean wanted);

gboolean rith_analyser_is_working (RithAnalyser *self);

/* The best first; NULL past the last. */
const RithBestLine *rith_analyser_get_line (RithAnalyser *self, guint index);

G_END_DECLS
