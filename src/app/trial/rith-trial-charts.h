/* The pictures of a test's report. Each keeps what it is given to show, of at least one game. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rith-standings.h"

G_BEGIN_DECLS

/* Wins, draws and losses as one bar, and under it White's share with its interval. */
void rith_chart_show_score (GtkDrawingArea *area, const RithPoints *white);

/* A histogram. */
void rith_chart_show_lengths (GtkDrawingArea *area, const RithStandings *standings);

G_END_DECLS
