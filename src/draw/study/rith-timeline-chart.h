/* A timeline as a picture. The moves run across it, a column each. Each side has a lane of its
 * captures, one of its advances, and a row for each harmony. */

#pragma once

#include "analysis/rith-timeline.h"
#include "draw/rith-geometry.h"
#include "draw/rith-look.h"

G_BEGIN_DECLS

#define RITH_TIMELINE_CHART_WIDTH 300

typedef struct _RithTimelineChart RithTimelineChart;

/* Lays out up to @max_rows harmonies for each side. @timeline and the sides' @titles, which are
 * plain text, must outlive it. */
RithTimelineChart *rith_timeline_chart_new (const RithTimeline *timeline,
                                            const char *const *titles,
                                            guint max_rows,
                                            double width);
void rith_timeline_chart_free (RithTimelineChart *chart);

double rith_timeline_chart_get_height (const RithTimelineChart *chart);

/* Draws from the origin, without a ground. */
void rith_timeline_chart_draw (const RithTimelineChart *chart, cairo_t *cr, const RithLook *look);

RithRect rith_timeline_chart_get_column (const RithTimelineChart *chart, guint move);

/* Of no height if @track has no row. */
RithRect rith_timeline_chart_get_row (const RithTimelineChart *chart, const RithTrack *track);

/* The move of the nearest column. */
guint rith_timeline_chart_move_at (const RithTimelineChart *chart, double x);

/* The move that a click at @point means: a piece's own, the peak of a harmony whose name is there,
 * or else that of the nearest column. */
guint rith_timeline_chart_pick_move (const RithTimelineChart *chart, RithPoint point);

/* NULL between the rows. */
const RithTrack *rith_timeline_chart_track_at (const RithTimelineChart *chart, double y);

/* The track @steps rows below @track, as far as there are any; the first for NULL. */
const RithTrack *
rith_timeline_chart_step_track (const RithTimelineChart *chart, const RithTrack *track, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithTimelineChart, rith_timeline_chart_free)

G_END_DECLS
