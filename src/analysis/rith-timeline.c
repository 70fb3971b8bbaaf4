#include "analysis/rith-timeline.h"

#include <stdlib.h>

#include "analysis/rith-survey.h"
#include "rules/rith-notation.h"

/* A track as it is being followed. */
typedef struct
{
  RithTrack track;
  guint seen; /* 1 + the last move after which it was near or complete */
  guint time_at[RITH_STANDING_COMPLETE + 1]; /* in moves */
  gboolean is_played_for;
} Followed;

/* The look at one side after one move. */
typedef struct
{
  RithTimeline *timeline;
  const RithRules *rules;
  const RithPosition *position;
  RithSide side;
  guint move;
  RithSet pool;
} Look;

static guint
hash_harmony (gconstpointer key)
{
  const guint *values = ((const RithHarmony *) key)->values;

  return (values[0] * 131 + values[1]) * 131 + values[2];
}

static gboolean
harmonies_match (gconstpointer a, gconstpointer b)
{
  return rith_harmony_compare (a, b) == 0;
}

static void
free_track (gpointer track)
{
  g_array_unref (((RithTrack *) track)->phases);
  g_free (track);
}

static void
add_event (const Look *look, RithEvent event)
{
  event.move = look->move;
  event.side = look->side;
  g_array_append_val (look->timeline->events, event);
}

static Followed *
ensure_track (const Look *look, const RithHarmony *harmony)
{
  GHashTable *known = look->timeline->known[look->side];
  Followed *followed = g_hash_table_lookup (known, harmony);

  if (followed != NULL)
    return followed;

  followed = g_new0 (Followed, 1);
  followed->track =
      (RithTrack){ look->side, *harmony, g_array_new (FALSE, FALSE, sizeof (RithPhase)) };
  followed->is_played_for = rith_harmony_listed_grade (harmony, look->rules) != RITH_REASON_NONE;
  g_hash_table_insert (known, &followed->track.harmony, followed);
  g_ptr_array_add (look->timeline->tracks[look->side], followed);
  return followed;
}

static RithEventKind
name_change (RithStanding before, RithStanding after)
{
  if (after == RITH_STANDING_COMPLETE)
    return RITH_EVENT_COMPLETED;
  if (before == RITH_STANDING_COMPLETE)
    return RITH_EVENT_BROKEN;
  if (after == RITH_STANDING_NEAR)
    return before == RITH_STANDING_FAR ? RITH_EVENT_NEAR : RITH_EVENT_DELAYED;
  return after == RITH_STANDING_FAR ? RITH_EVENT_OUT_OF_REACH : RITH_EVENT_ONE_MOVE;
}

static gboolean
is_over (const RithTimeline *timeline)
{
  return rith_line_get_outcome (timeline->line)->result != RITH_RESULT_ONGOING;
}

/* Returns whether that is a change. @event has the details, if any. */
static gboolean
set_standing (const Look *look, RithTrack *track, RithStanding standing, RithEvent event)
{
  RithStanding before = rith_track_get_standing (track, look->move);

  if (standing == before)
    return FALSE;

  g_array_append_vals (track->phases, &(RithPhase){ look->move, standing }, 1);
  event.kind = name_change (before, standing);
  event.harmony = track->harmony;

  /* That no move is left at the end of a game is no news. */
  if (event.kind != RITH_EVENT_DELAYED || !is_over (look->timeline))
    add_event (look, event);
  return TRUE;
}

static void
mark_peak (const Look *look,
           RithTrack *track,
           RithStanding standing,
           RithSet ids,
           const RithPiece *missing)
{
  RithPieceId sorted[RITH_MAX_NUMBERS];
  const RithPieceId *id = sorted;

  track->peak = (RithPhase){ look->move, standing };
  rith_position_sort_ids (look->position, ids, sorted);
  for (guint i = 0; i < track->harmony.size; i++)
    {
      guint value = track->harmony.values[i];
      gboolean is_missing = value == missing->value;
      RithPiece piece = is_missing ? *missing : look->position->pieces[*id++];

      piece.in_use = 0;
      track->terms[i] =
          (RithTerm){ value, rith_rules_piece_as_shown (look->rules, &piece), is_missing };
    }
}

/* Only the first that is said of a harmony after a move counts, so the best must come first. */
static void
see (const Look *look, RithStanding standing, RithSet ids, RithEvent event)
{
  Followed *followed = ensure_track (look, &event.harmony);
  RithTrack *track = &followed->track;

  if (followed->seen > look->move)
    return;

  followed->seen = look->move + 1;
  followed->time_at[standing]++;
  if (set_standing (look, track, standing, event) && standing >= track->peak.standing)
    mark_peak (look, track, standing, ids, &event.piece);
}

static gboolean
see_if_complete (const RithHarmony *harmony, gpointer user_data)
{
  const Look *look = user_data;
  RithSet ids = RITH_SET_EMPTY;
  RithPieceId terms[4];

  if (!rith_victory_pick_terms (look->rules, look->position, look->pool, harmony, terms))
    return FALSE;

  for (guint i = 0; i < harmony->size; i++)
    rith_set_add (&ids, terms[i]);
  see (look, RITH_STANDING_COMPLETE, ids, (RithEvent){ .harmony = *harmony });
  return FALSE;
}

static gboolean
is_followed (const Look *look, const RithHarmony *harmony)
{
  const Followed *followed = g_hash_table_lookup (look->timeline->known[look->side], harmony);

  return followed != NULL && followed->seen >= look->move;
}

/* Nothing comes within reach by the move that ends the game. */
static void
follow_harmonies (Look *look)
{
  RithRules study = rith_rules_for_study (look->rules);
  g_autoptr (RithSurvey) survey =
      rith_survey_new (&study, look->position, look->side, !is_over (look->timeline));
  GPtrArray *tracks = look->timeline->tracks[look->side];
  RithNumbers held;

  rith_numbers_of_pieces (&held, look->position, look->pool);
  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (held.values, held.count, size, study.four_term_proportion,
                            see_if_complete, look);

  for (guint i = 0; i < survey->near->len; i++)
    {
      const RithFinding *near = &g_array_index (survey->near, RithFinding, i);

      if (!is_over (look->timeline) || is_followed (look, &near->series.harmony))
        see (look, near->now ? RITH_STANDING_ONE_MOVE : RITH_STANDING_NEAR, near->pieces,
             (RithEvent){ .piece = rith_source_get_piece (&near->missing, look->position),
                          .harmony = near->series.harmony,
                          .completion = near->move });
    }

  for (guint i = 0; i < tracks->len; i++)
    {
      Followed *followed = g_ptr_array_index (tracks, i);

      if (followed->seen == look->move)
        set_standing (look, &followed->track, RITH_STANDING_FAR, (RithEvent){ 0 });
    }
}

/* The captor need not be the mover, who may be paying a ransom. */
static void
follow_pieces (const Look *look, const RithPosition *before, const RithReport *report)
{
  const RithPosition *after = look->position;
  RithSide side = look->side;

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    if (rith_report_get_capture (report, i)->taken.side != side)
      add_event (look, (RithEvent){ .kind = RITH_EVENT_CAPTURED,
                                    .piece = rith_report_get_capture (report, i)->taken });

  RITH_SET_FOREACH (id, rith_set_intersection (before->army[side], after->army[side]))
    if (rith_set_has (before->advanced[side], id) != rith_set_has (after->advanced[side], id))
      add_event (look, (RithEvent){ .kind = rith_set_has (after->advanced[side], id)
                                                ? RITH_EVENT_ADVANCED
                                                : RITH_EVENT_WITHDREW,
                                    .piece = after->pieces[id] });
}

static void
follow_outcome (const Look *look)
{
  const RithOutcome *outcome = rith_line_get_outcome (look->timeline->line);
  RithEvent event = { .kind = RITH_EVENT_WON, .victory = outcome->reason };

  if (outcome->result != rith_result_win_for (look->side))
    return;

  if (rith_reason_is_harmony (outcome->reason))
    {
      event.harmony = outcome->harmony;
      ensure_track (look, &outcome->harmony)->track.won = TRUE;
    }
  add_event (look, event);
}

static int
compare_events (const void *a, const void *b)
{
  const RithEvent *one = a;
  const RithEvent *other = b;

  if (one->side != other->side)
    return (int) one->side - (int) other->side;
  if (one->kind != other->kind)
    return (int) one->kind - (int) other->kind;
  if (one->harmony.size == 0)
    return one->piece.value - other->piece.value;
  return rith_harmony_compare (&one->harmony, &other->harmony);
}

/* @before and @report are NULL at the start. */
static void
add_moment (RithTimeline *timeline, const RithPosition *before, const RithReport *report)
{
  const RithRules *rules = rith_line_get_rules (timeline->line);
  const RithPosition *position = rith_line_get_position (timeline->line);
  RithMoment moment = { .first_event = timeline->events->len };

  if (report != NULL)
    {
      moment.move = report->move;
      moment.mover = before->turn;
    }
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      Look look = { timeline,
                    rules,
                    position,
                    side,
                    timeline->moments->len,
                    rith_victory_pool (rules, position, side) };

      if (report != NULL)
        follow_pieces (&look, before, report);
      follow_harmonies (&look);
      follow_outcome (&look);
      if (!is_over (timeline))
        moment.best[side] = rith_best_capture_in_position (rules, position, side);
    }

  moment.n_events = timeline->events->len - moment.first_event;
  if (moment.n_events > 0)
    qsort (&g_array_index (timeline->events, RithEvent, moment.first_event), moment.n_events,
           sizeof (RithEvent), compare_events);
  g_array_append_val (timeline->moments, moment);
}

RithTimeline *
rith_timeline_new (const RithRules *rules, const RithPosition *start)
{
  RithTimeline *timeline = g_new0 (RithTimeline, 1);

  timeline->moments = g_array_new (FALSE, FALSE, sizeof (RithMoment));
  timeline->events = g_array_new (FALSE, FALSE, sizeof (RithEvent));
  timeline->line = rith_line_new (rules, start);
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      timeline->tracks[side] = g_ptr_array_new_with_free_func (free_track);
      timeline->known[side] = g_hash_table_new (hash_harmony, harmonies_match);
    }
  add_moment (timeline, NULL, NULL);
  return timeline;
}

void
rith_timeline_free (RithTimeline *timeline)
{
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      g_hash_table_unref (timeline->known[side]);
      g_ptr_array_unref (timeline->tracks[side]);
    }
  g_array_unref (timeline->moments);
  g_array_unref (timeline->events);
  rith_line_free (timeline->line);
  g_free (timeline);
}

gboolean
rith_timeline_push (RithTimeline *timeline, const RithMove *move)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithPosition before = *rith_line_get_position (timeline->line);

  if (timeline->events->len >= RITH_MAX_EVENTS)
    return FALSE;

  rith_line_push (timeline->line, move, report);
  add_moment (timeline, &before, report);
  return TRUE;
}

guint
rith_timeline_find_event (const RithTimeline *timeline, guint move, gboolean forward)
{
  guint end = forward ? rith_timeline_get_length (timeline) : 0;

  move = MIN (move, rith_timeline_get_length (timeline));
  while (move != end)
    {
      move = forward ? move + 1 : move - 1;
      if (rith_timeline_get_moment (timeline, move)->n_events > 0)
        break;
    }
  return move;
}

static int
compare_beginnings (gconstpointer a, gconstpointer b)
{
  const RithTrack *one = *(RithTrack *const *) a;
  const RithTrack *other = *(RithTrack *const *) b;
  int order = (int) g_array_index (one->phases, RithPhase, 0).move -
              (int) g_array_index (other->phases, RithPhase, 0).move;

  return order != 0 ? order : rith_harmony_compare (&one->harmony, &other->harmony);
}

static int
compare_merits (gconstpointer a, gconstpointer b)
{
  const Followed *one = *(Followed *const *) a;
  const Followed *other = *(Followed *const *) b;
  RithStanding best = one->track.peak.standing;

  if (one->track.won != other->track.won)
    return other->track.won - one->track.won;
  if (one->is_played_for != other->is_played_for)
    return other->is_played_for - one->is_played_for;
  if (best != other->track.peak.standing)
    return (int) other->track.peak.standing - (int) best;
  if (one->time_at[best] != other->time_at[best])
    return (int) other->time_at[best] - (int) one->time_at[best];
  return compare_beginnings (a, b);
}

GPtrArray *
rith_timeline_choose_tracks (const RithTimeline *timeline, RithSide side, guint count)
{
  GPtrArray *chosen = g_ptr_array_new ();

  g_ptr_array_extend (chosen, timeline->tracks[side], NULL, NULL);
  g_ptr_array_sort (chosen, compare_merits);
  g_ptr_array_set_size (chosen, (int) MIN (count, chosen->len));
  g_ptr_array_sort (chosen, compare_beginnings);
  return chosen;
}

RithStanding
rith_track_get_standing (const RithTrack *track, guint move)
{
  for (guint i = track->phases->len; i > 0; i--)
    if (g_array_index (track->phases, RithPhase, i - 1).move <= move)
      return g_array_index (track->phases, RithPhase, i - 1).standing;
  return RITH_STANDING_FAR;
}

static void
append_record (GString *csv, const RithEvent *event, const RithMoment *moment)
{
  static const char *const keys[RITH_N_EVENT_KINDS] = {
    "captured", "advanced", "withdrew", "won",          "completed",
    "broken",   "one-move", "delayed",  "within-reach", "out-of-reach",
  };
  g_autofree char *played = event->move > 0 ? rith_move_to_string (&moment->move) : g_strdup ("");
  g_autofree char *values = rith_values_to_string (event->harmony.values, event->harmony.size);
  g_autofree char *kinds = rith_kinds_to_string (event->harmony.kinds);
  g_autofree char *completion =
      event->kind == RITH_EVENT_ONE_MOVE ? rith_move_to_string (&event->completion) : g_strdup ("");

  g_string_append_printf (csv, "%u,%s,%s,%s,%s,", event->move,
                          event->move > 0 ? rith_side_key (moment->mover) : "", played,
                          rith_side_key (event->side), keys[event->kind]);
  if (event->piece.value != 0)
    g_string_append_printf (csv, "%u", event->piece.value);
  g_string_append_printf (csv, ",%s,%s,%s,%s\r\n", values, kinds, completion,
                          event->kind == RITH_EVENT_WON ? rith_reason_key (event->victory) : "");
}

char *
rith_timeline_to_csv (const RithTimeline *timeline)
{
  GString *csv =
      g_string_new ("move,mover,notation,side,event,piece,values,kinds,completion,victory\r\n");

  for (guint i = 0; i < timeline->events->len; i++)
    {
      const RithEvent *event = &g_array_index (timeline->events, RithEvent, i);

      append_record (csv, event, rith_timeline_get_moment (timeline, event->move));
    }
  return g_string_free (csv, FALSE);
}
