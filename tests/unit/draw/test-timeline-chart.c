#include "support/rith-test.h"

#include "draw/study/rith-timeline-chart.h"
#include "model/rith-variant.h"

static RithTimeline *
new_random_timeline (guint length)
{
  const RithPosition *start = rith_variant_get_start (rith_variant_get_standard ());
  RithRules rules = *rith_variant_get_rules (rith_variant_get_standard ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RithLine) line = NULL;
  RithTimeline *timeline;
  RithMove move;

  rules.victories = 0;
  rules.quiet_limit = 0;
  line = rith_line_new (&rules, start);
  timeline = rith_timeline_new (&rules, start);
  while (rith_line_get_length (line) < length)
    {
      ck_assert (rith_test_random_move (rand, &rules, rith_line_get_position (line), &move));
      rith_line_push (line, &move, NULL);
      rith_timeline_push (timeline, &move);
    }
  return timeline;
}

static const struct
{
  guint length;
  int width;
} charts[] = { { 0, 1000 }, { 20, 1000 }, { 300, RITH_TIMELINE_CHART_WIDTH } };

RITH_TEST_EACH (every_move_and_row_is_found_where_it_is_drawn, charts)
{
  g_autoptr (RithTimeline) timeline = new_random_timeline (charts[_i].length);
  g_autoptr (RithTimelineChart) chart =
      rith_timeline_chart_new (timeline, (const char *[]){ "<b>\n&", "" }, 4, charts[_i].width);
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  const RithTrack *track = rith_timeline_chart_step_track (chart, NULL, 1);
  RithLook look = rith_look_default ();
  RithRect ink;

  for (guint move = 0; move <= charts[_i].length; move++)
    ck_assert_uint_eq (
        rith_timeline_chart_move_at (
            chart, rith_rect_center (rith_timeline_chart_get_column (chart, move)).x),
        move);
  ck_assert (track != NULL || charts[_i].length <= 20);
  for (guint i = 0; track != NULL && i < 8; i++)
    {
      double y = rith_rect_center (rith_timeline_chart_get_row (chart, track)).y;

      ck_assert_ptr_eq (rith_timeline_chart_track_at (chart, y), track);
      ck_assert_uint_eq (rith_timeline_chart_pick_move (chart, (RithPoint){ 20, y }),
                         track->peak.move);
      track = rith_timeline_chart_step_track (chart, track, 1);
    }

  rith_timeline_chart_draw (chart, cr, &look);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  ck_assert_double_le (ink.x + ink.width, charts[_i].width + 1);
  ck_assert_double_le (ink.y + ink.height, rith_timeline_chart_get_height (chart));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}
