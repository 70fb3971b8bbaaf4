/* A timeline's chart, with a cursor on one move and one harmony selected. It is a slider: the
 * pointer and the keys ask for another move, and whoever listens shows it.
 *
 * Signals:
 *   void move-chosen (guint move)
 *   void track-changed ()           another harmony is selected */

#pragma once

#include <gtk/gtk.h>

#include "analysis/rith-timeline.h"

G_BEGIN_DECLS

/* The harmonies of each side that show at first, and when all are asked for. */
#define RITH_FEW_TRACKS 4
#define RITH_MANY_TRACKS 40

#define RITH_TYPE_TIMELINE_VIEW (rith_timeline_view_get_type ())
G_DECLARE_FINAL_TYPE (RithTimelineView, rith_timeline_view, RITH, TIMELINE_VIEW, GtkWidget)

/* @timeline, which may be NULL, must last until it is replaced. The sides' @titles are copied. */
void rith_timeline_view_set_timeline (RithTimelineView *self,
                                      const RithTimeline *timeline,
                                      const char *const *titles);

void rith_timeline_view_set_max_tracks (RithTimelineView *self, guint max_tracks);
void rith_timeline_view_set_move (RithTimelineView *self, guint move);

/* The selected one, which at first is the one that won; or NULL. */
const RithTrack *rith_timeline_view_get_track (RithTimelineView *self);

/* Writes the chart as a picture in the background, and then tells how that went. */
void rith_timeline_view_save (RithTimelineView *self, GFile *file);

G_END_DECLS
