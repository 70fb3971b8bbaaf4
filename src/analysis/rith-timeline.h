/* A game's progressions over time: what each move captured and advanced, and how each harmony came
 * and went. Moves count from 1, and move 0 is the start. */

#pragma once

#include "analysis/rith-best-capture.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

/* A timeline takes no more moves once it has this many events. */
#define RITH_MAX_EVENTS 200000

/* How a side stands toward one harmony. It is complete with the prisoner and the figure that the
 * rules ask for, whether or not it wins. */
typedef enum
{
  RITH_STANDING_FAR,
  RITH_STANDING_NEAR,     /* it lacks one piece, which can still be had */
  RITH_STANDING_ONE_MOVE, /* a move would complete it, were it the side's turn */
  RITH_STANDING_COMPLETE,
} RithStanding;

/* It lasts until the next. */
typedef struct
{
  guint move;
  RithStanding standing;
} RithPhase;

/* One side's harmony, from when it first came near. */
typedef struct
{
  RithSide side;
  RithHarmony harmony;
  GArray *phases; /* of RithPhase */
  gboolean won;

  RithPhase peak;    /* the last time that it rose to its best standing */
  RithTerm terms[4]; /* its pieces then */
} RithTrack;

/* Those of one side and move are listed in this order. */
typedef enum
{
  RITH_EVENT_CAPTURED,
  RITH_EVENT_ADVANCED,
  RITH_EVENT_WITHDREW,
  RITH_EVENT_WON,
  RITH_EVENT_COMPLETED,
  RITH_EVENT_BROKEN,
  RITH_EVENT_ONE_MOVE,
  RITH_EVENT_DELAYED, /* one move no longer completes it */
  RITH_EVENT_NEAR,
  RITH_EVENT_OUT_OF_REACH,
  RITH_N_EVENT_KINDS,
} RithEventKind;

typedef struct
{
  guint move;
  RithSide side;
  RithEventKind kind;
  RithPiece piece;     /* that was captured or moved, or that the harmony lacks */
  RithHarmony harmony; /* of size 0 if there is none to it */
  RithMove completion; /* for RITH_EVENT_ONE_MOVE */
  RithReason victory;  /* for RITH_EVENT_WON */
} RithEvent;

typedef struct
{
  RithMove move; /* the start has none, and no mover */
  RithSide mover;
  guint first_event;
  guint n_events;
  RithBestCapture best[RITH_N_SIDES]; /* none once the game is over */
} RithMoment;

/* Read its fields, and change it only by rith_timeline_push(). */
typedef struct
{
  GArray *moments;                 /* of RithMoment, by move */
  GArray *events;                  /* of RithEvent, by move, side and kind */
  GPtrArray *tracks[RITH_N_SIDES]; /* of RithTrack */

  /*< private >*/
  RithLine *line;
  GHashTable *known[RITH_N_SIDES]; /* the tracks, by harmony */
} RithTimeline;

RithTimeline *rith_timeline_new (const RithRules *rules, const RithPosition *start);
void rith_timeline_free (RithTimeline *timeline);

/* Adds a legal move of a game that is not over. FALSE, with nothing added, if it is full. */
gboolean rith_timeline_push (RithTimeline *timeline, const RithMove *move);

static inline guint
rith_timeline_get_length (const RithTimeline *timeline)
{
  return timeline->moments->len - 1;
}

static inline const RithMoment *
rith_timeline_get_moment (const RithTimeline *timeline, guint move)
{
  return &g_array_index (timeline->moments, RithMoment, move);
}

/* The nearest move with an event after @move, or before it; failing that, the end or the start. */
guint rith_timeline_find_event (const RithTimeline *timeline, guint move, gboolean forward);

/* The @count tracks of @side that came to most, in the order in which they began. The winner is
 * first among them, then harmonies that are played for, by their best standing and its length. */
GPtrArray *rith_timeline_choose_tracks (const RithTimeline *timeline, RithSide side, guint count);

RithStanding rith_track_get_standing (const RithTrack *track, guint move);

/* Every event, as docs/user/study.md describes it. */
char *rith_timeline_to_csv (const RithTimeline *timeline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithTimeline, rith_timeline_free)

G_END_DECLS
