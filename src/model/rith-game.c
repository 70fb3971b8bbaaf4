/**
 * RithGame:
 *
 * Rules, a start and a tree of moves. Its main line is the game, and the rest are side lines. The
 * position, the outcome and the trays are those after the first #RithGame:current moves of the
 * main line; the later ones were undone.
 */

#include "model/rith-game.h"

#include <glib/gi18n-lib.h>

#include "model/rith-enums.h"
#include "model/rith-node-private.h"
#include "model/rith-path.h"
#include "model/rith-property.h"
#include "model/rith-read-only-list.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-refusal.h"

struct _RithGame
{
  RithDocument parent_instance;

  RithVariant *variant;
  GPtrArray *main_line; /* the root, then a node for each move, undone or not */
  GListStore *turns;    /* the same moves */
  GListModel *read_only_turns;
  guint n_moves;   /* in the whole tree */
  guint n_batches; /* of edits, that are begun and not ended */
  gboolean has_untold_edits;
  RithPath *current;
  RithPath *branch;  /* goes wherever a side line is added to */
  RithEnding ending; /* what follows the main line */
  RithOutcome outcome;
  RithTray *trays[RITH_N_SIDES];
  char *players[RITH_N_SIDES];
  guint levels[RITH_N_SIDES];
  char *date;
  RithTimeControl time_control;
  gint64 time_used;
  RithResults earlier_results;
};

enum
{
  PROP_VARIANT = 1,
  PROP_TURNS,
  PROP_WHITE,
  PROP_BLACK,
  PROP_WHITE_LEVEL,
  PROP_BLACK_LEVEL,
  PROP_DATE,

  /* From here on, they follow the position. */
  PROP_CURRENT,
  PROP_SIDE_TO_MOVE,
  PROP_RESULT,
  PROP_REASON,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint edited_signal;
static guint changed_signal;
static guint moved_signal;

G_DEFINE_FINAL_TYPE (RithGame, rith_game, RITH_TYPE_DOCUMENT)

RithOutcome
rith_ending_get_outcome (RithEnding ending)
{
  static const RithOutcome declared[] = {
    [RITH_ENDING_WHITE_RESIGNED] = { RITH_RESULT_BLACK, RITH_REASON_RESIGNATION },
    [RITH_ENDING_BLACK_RESIGNED] = { RITH_RESULT_WHITE, RITH_REASON_RESIGNATION },
    [RITH_ENDING_AGREEMENT] = { RITH_RESULT_DRAW, RITH_REASON_AGREEMENT },
    [RITH_ENDING_WHITE_TIMED_OUT] = { RITH_RESULT_BLACK, RITH_REASON_TIME },
    [RITH_ENDING_BLACK_TIMED_OUT] = { RITH_RESULT_WHITE, RITH_REASON_TIME },
  };

  return declared[ending];
}

static RithOutcome
find_outcome (RithGame *self)
{
  if (self->ending != RITH_ENDING_NONE && !rith_game_get_can_redo (self))
    return rith_ending_get_outcome (self->ending);
  return *rith_line_get_outcome (rith_game_get_line (self));
}

static void
tell_edited (RithGame *self)
{
  self->has_untold_edits = self->n_batches > 0;
  if (self->n_batches == 0)
    g_signal_emit (self, edited_signal, 0);
}

void
rith_game_begin_edits (RithGame *self)
{
  self->n_batches++;
}

void
rith_game_end_edits (RithGame *self)
{
  self->n_batches--;
  if (self->has_untold_edits)
    tell_edited (self);
}

/* Brings the outcome and the trays up to date with the current node, and tells everyone. */
static void
settle (RithGame *self)
{
  self->outcome = find_outcome (self);
  self->time_used = 0;
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_tray_update (self->trays[side], rith_game_get_position (self));

  tell_edited (self);
  for (guint id = PROP_CURRENT; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, changed_signal, 0);
}

/* Gives a game that nobody has seen yet its tree, which it takes, and its start. */
static void
begin (RithGame *self, RithNode *root, const RithPosition *start)
{
  const RithRules *rules = rith_variant_get_rules (self->variant);

  g_ptr_array_set_size (self->main_line, 0);
  g_ptr_array_add (self->main_line, root);
  g_clear_pointer (&self->current, rith_path_free);
  g_clear_pointer (&self->branch, rith_path_free);
  self->current = rith_path_new (root, rules, start);
  self->branch = rith_path_new (root, rules, start);
  settle (self);
}

static void
rith_game_constructed (GObject *object)
{
  RithGame *self = RITH_GAME (object);

  G_OBJECT_CLASS (rith_game_parent_class)->constructed (object);

  if (self->variant == NULL)
    self->variant = g_object_ref (rith_variant_get_standard ());
  begin (self, rith_node_new (NULL), rith_variant_get_start (self->variant));
}

static void
rith_game_notify (GObject *object, GParamSpec *pspec)
{
  if ((pspec->flags & G_PARAM_WRITABLE) != 0 && pspec != properties[PROP_CURRENT])
    tell_edited (RITH_GAME (object));
}

static void
rith_game_finalize (GObject *object)
{
  RithGame *self = RITH_GAME (object);

  g_clear_object (&self->variant);
  g_clear_object (&self->turns);
  g_clear_object (&self->read_only_turns);
  g_clear_pointer (&self->current, rith_path_free);
  g_clear_pointer (&self->branch, rith_path_free);
  g_clear_pointer (&self->main_line, g_ptr_array_unref);
  g_free (self->date);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      g_clear_object (&self->trays[side]);
      g_free (self->players[side]);
    }

  G_OBJECT_CLASS (rith_game_parent_class)->finalize (object);
}

static void
rith_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithGame *self = RITH_GAME (object);

  switch (id)
    {
    case PROP_VARIANT:
      g_value_set_object (value, self->variant);
      break;
    case PROP_TURNS:
      g_value_set_object (value, self->read_only_turns);
      break;
    case PROP_WHITE:
    case PROP_BLACK:
      g_value_set_string (value, self->players[id - PROP_WHITE]);
      break;
    case PROP_WHITE_LEVEL:
    case PROP_BLACK_LEVEL:
      g_value_set_uint (value, self->levels[id - PROP_WHITE_LEVEL]);
      break;
    case PROP_DATE:
      g_value_set_string (value, self->date);
      break;
    case PROP_CURRENT:
      g_value_set_uint (value, rith_game_get_current (self));
      break;
    case PROP_SIDE_TO_MOVE:
      g_value_set_enum (value, rith_game_get_position (self)->turn);
      break;
    case PROP_RESULT:
      g_value_set_enum (value, self->outcome.result);
      break;
    case PROP_REASON:
      g_value_set_enum (value, self->outcome.reason);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, rith_game_get_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, rith_game_get_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithGame *self = RITH_GAME (object);
  g_autoptr (GError) error = NULL;

  switch (id)
    {
    case PROP_VARIANT:
      self->variant = g_value_dup_object (value);
      break;
    case PROP_WHITE:
    case PROP_BLACK:
      rith_game_set_player (self, id - PROP_WHITE, g_value_get_string (value));
      break;
    case PROP_WHITE_LEVEL:
    case PROP_BLACK_LEVEL:
      rith_game_set_level (self, id - PROP_WHITE_LEVEL, g_value_get_uint (value));
      break;
    case PROP_DATE:
      if (!rith_game_set_date (self, g_value_get_string (value), &error))
        g_warning ("%s", error->message);
      break;
    case PROP_CURRENT:
      rith_game_set_current (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
install_properties (GObjectClass *object_class)
{
  properties[PROP_VARIANT] =
      g_param_spec_object ("variant", NULL, NULL, RITH_TYPE_VARIANT, RITH_CONSTRUCT_ONLY);
  properties[PROP_TURNS] =
      g_param_spec_object ("turns", NULL, NULL, G_TYPE_LIST_MODEL, RITH_READ_ONLY);
  properties[PROP_WHITE] = g_param_spec_string ("white", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_BLACK] = g_param_spec_string ("black", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_WHITE_LEVEL] =
      g_param_spec_uint ("white-level", NULL, NULL, 0, RITH_MAX_LEVEL, 0, RITH_READ_WRITE);
  properties[PROP_BLACK_LEVEL] =
      g_param_spec_uint ("black-level", NULL, NULL, 0, RITH_MAX_LEVEL, 0, RITH_READ_WRITE);
  properties[PROP_DATE] = g_param_spec_string ("date", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_CURRENT] =
      g_param_spec_uint ("current", NULL, NULL, 0, RITH_MAX_GAME_MOVES, 0, RITH_READ_WRITE);
  properties[PROP_SIDE_TO_MOVE] =
      g_param_spec_enum ("side-to-move", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE, RITH_READ_ONLY);
  properties[PROP_RESULT] = g_param_spec_enum ("result", NULL, NULL, RITH_TYPE_RESULT,
                                               RITH_RESULT_ONGOING, RITH_READ_ONLY);
  properties[PROP_REASON] =
      g_param_spec_enum ("reason", NULL, NULL, RITH_TYPE_REASON, RITH_REASON_NONE, RITH_READ_ONLY);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_game_class_init (RithGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rith_game_constructed;
  object_class->notify = rith_game_notify;
  object_class->finalize = rith_game_finalize;
  object_class->get_property = rith_game_get_property;
  object_class->set_property = rith_game_set_property;
  install_properties (object_class);

  /**
   * RithGame::edited:
   *
   * Something that the game's file holds has changed. It comes before #RithGame::changed.
   */
  edited_signal = g_signal_new ("edited", RITH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  /**
   * RithGame::changed:
   *
   * The position or the outcome has changed: by a move, undo, redo, a jump or a declared end.
   */
  changed_signal = g_signal_new ("changed", RITH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  /**
   * RithGame::moved:
   * @self: the game
   * @turn: the move
   *
   * A move was played on the main line, as opposed to redone. It follows #RithGame::changed.
   */
  moved_signal = g_signal_new ("moved", RITH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, RITH_TYPE_TURN);
}

static void
rith_game_init (RithGame *self)
{
  self->main_line = g_ptr_array_new_with_free_func (g_object_unref);
  self->turns = g_list_store_new (RITH_TYPE_TURN);
  self->read_only_turns = rith_read_only_list_new (G_LIST_MODEL (self->turns));
  self->date = g_strdup ("");
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      self->trays[side] = rith_tray_new (side);
      self->players[side] = g_strdup ("");
    }
}

/**
 * rith_game_new:
 * @variant: the rules
 * @layout: (nullable): the start; %NULL for the variant's own
 */
RithGame *
rith_game_new (RithVariant *variant, RithLayout *layout)
{
  RithPosition start;
  RithGame *self;

  g_return_val_if_fail (RITH_IS_VARIANT (variant), NULL);
  g_return_val_if_fail (layout == NULL || RITH_IS_LAYOUT (layout), NULL);

  rith_variant_lay_out (variant, layout, &start);
  self = g_object_new (RITH_TYPE_GAME, "variant", variant, NULL);
  begin (self, rith_node_new (NULL), &start);
  return self;
}

/* @document if it is a game, else a new game that starts from it. A layout gets @variant. */
RithGame *
rith_game_new_from_document (RithDocument *document, RithVariant *variant)
{
  RithGame *self;

  g_return_val_if_fail (RITH_IS_DOCUMENT (document), NULL);

  if (RITH_IS_GAME (document))
    return g_object_ref (RITH_GAME (document));
  self = RITH_IS_VARIANT (document) ? rith_game_new (RITH_VARIANT (document), NULL)
                                    : rith_game_new (variant, RITH_LAYOUT (document));
  rith_document_set_extras (RITH_DOCUMENT (self), rith_document_get_extras (document));
  return self;
}

/**
 * rith_game_load:
 * @file: a `.rith` file of any kind; a layout is played under the standard rules
 *
 * Returns: (transfer full): the game
 */
RithGame *
rith_game_load (GFile *file, GError **error)
{
  g_autoptr (RithDocument) document = rith_document_load (file, error);

  return document != NULL ? rith_game_new_from_document (document, rith_variant_get_standard ())
                          : NULL;
}

/* The tree's limits */

static gboolean
check_room (RithGame *self, guint n_more, GError **error)
{
  if (self->n_moves + n_more > RITH_MAX_GAME_MOVES)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A game has at most %d moves"),
                      RITH_MAX_GAME_MOVES);
  return TRUE;
}

static gboolean
check_nesting (guint nesting, GError **error)
{
  if (nesting > RITH_MAX_NESTING)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("Side lines nest at most %d deep"),
                      RITH_MAX_NESTING);
  return TRUE;
}

static guint
find_nesting (RithGame *self, RithNode *node)
{
  guint nesting = 0;

  for (; !rith_game_is_main (self, node); node = rith_node_get_parent (node))
    nesting += rith_game_starts_side_line (self, node) ? 1 : 0;
  return nesting;
}

/* Whether the side lines would keep to their limit if the main line ended at @last. */
static gboolean
check_main_line (RithGame *self, RithNode *last, GError **error)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (rith_game_get_root (self));
  g_autoptr (GHashTable) nestings = g_hash_table_new (NULL, NULL);
  guint deepest = 0;

  for (RithNode *node = last; node != NULL; node = rith_node_get_parent (node))
    g_hash_table_insert (nestings, node, GUINT_TO_POINTER (0));
  for (guint i = 0; i < nodes->len; i++)
    {
      RithNode *parent = rith_node_get_parent (nodes->pdata[i]);
      guint nesting = GPOINTER_TO_UINT (g_hash_table_lookup (nestings, parent));

      if (g_hash_table_contains (nestings, nodes->pdata[i]))
        continue;
      if (nesting == 0 || rith_node_get_child (parent, 0) != nodes->pdata[i])
        nesting++;
      g_hash_table_insert (nestings, nodes->pdata[i], GUINT_TO_POINTER (nesting));
      deepest = MAX (deepest, nesting);
    }
  return check_nesting (deepest, error);
}

static guint
count_moves (RithNode *node)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (node);

  return nodes->len;
}

/* The main line */

/* Makes the main line end at @last, which is a node of the tree. */
static void
route_main_line (RithGame *self, RithNode *last)
{
  g_autoptr (GSList) added = NULL;
  g_autoptr (GPtrArray) turns = g_ptr_array_new ();
  guint n_kept;

  for (; !rith_game_is_main (self, last); last = rith_node_get_parent (last))
    added = g_slist_prepend (added, last);
  n_kept = rith_node_get_number (last);
  g_ptr_array_set_size (self->main_line, (int) n_kept + 1);
  for (GSList *link = added; link != NULL; link = link->next)
    {
      rith_node_insert (rith_node_get_parent (link->data), link->data, 0);
      g_ptr_array_add (self->main_line, g_object_ref (link->data));
      g_ptr_array_add (turns, rith_node_get_turn (link->data));
    }
  self->ending = RITH_ENDING_NONE;
  g_list_store_splice (self->turns, n_kept,
                       g_list_model_get_n_items (G_LIST_MODEL (self->turns)) - n_kept, turns->pdata,
                       turns->len);
}

static void
drop_line (RithGame *self, RithNode *node)
{
  /* Left there, the path would take the line's nodes for part of the tree. */
  rith_path_go_to (self->branch, rith_game_get_root (self));
  self->n_moves -= count_moves (node);
  rith_node_unlink (node);
}

gboolean
rith_game_is_plain_take_back (RithGame *self, RithNode *node)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (node);

  for (guint i = 0; i < nodes->len; i++)
    {
      RithSide mover = rith_turn_get_side (rith_node_get_turn (nodes->pdata[i]));
      gboolean is_reply = self->levels[mover] > 0 && rith_game_count_computers (self) == 1;

      if (rith_annotation_has_content (rith_node_get_annotation (nodes->pdata[i])) ||
          rith_node_get_n_children (nodes->pdata[i]) > 1 || (i > 0 && !is_reply))
        return FALSE;
    }
  return TRUE;
}

/* Makes the main line end at @last, and drops what was undone if it is not worth a side line. */
static void
replace_undone (RithGame *self, RithNode *undone, RithNode *last)
{
  route_main_line (self, last);
  if (undone != NULL && !rith_game_is_main (self, undone) &&
      rith_game_is_plain_take_back (self, undone))
    drop_line (self, undone);
}

static gboolean
check_not_over (const RithOutcome *outcome, GError **error)
{
  if (outcome->result != RITH_RESULT_ONGOING)
    return rith_fail (error, RITH_ERROR_ILLEGAL, _ ("The game is over"));
  return TRUE;
}

static gboolean
check_move (RithGame *self, const RithPath *path, const RithMove *move, GError **error)
{
  const RithLine *line = rith_path_get_line (path);

  return check_not_over (rith_line_get_outcome (line), error) && check_room (self, 1, error) &&
         rith_move_check (rith_line_get_rules (line), rith_line_get_position (line), move, error);
}

static RithNode *
add_node (RithGame *self, RithPath *path, const RithMove *move)
{
  RithNode *parent = rith_path_get_node (path);
  RithNode *node = rith_path_extend (path, move);

  rith_node_insert (parent, node, G_MAXUINT);
  self->n_moves++;
  return node;
}

/* Plays a move that the tree has. What was written after it in a side line stays a side line. */
static gboolean
play_known (RithGame *self, RithNode *undone, RithNode *node, GError **error)
{
  if (node != undone && !check_main_line (self, node, error))
    return FALSE;
  if (node != undone)
    replace_undone (self, undone, node);
  rith_path_go_to (self->current, node);
  return TRUE;
}

static gboolean
play_new (RithGame *self, RithNode *undone, const RithMove *move, GError **error)
{
  if (!check_move (self, self->current, move, error) ||
      (undone != NULL && !check_main_line (self, rith_node_get_parent (undone), error)))
    return FALSE;
  replace_undone (self, undone, add_node (self, self->current, move));
  return TRUE;
}

/**
 * rith_game_play:
 * @move: a move of the side to move
 *
 * Plays a move on the main line. Moves that were undone become a side line, except for a lone one
 * without a note, or one and the computer's reply. An illegal move changes nothing, and the error
 * says why it is illegal.
 */
gboolean
rith_game_play (RithGame *self, const RithMove *move, GError **error)
{
  RithNode *undone;
  RithNode *known;

  g_return_val_if_fail (RITH_IS_GAME (self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  undone = rith_game_get_next (self, rith_path_get_node (self->current));
  known = rith_node_find_child (rith_path_get_node (self->current), move);
  if (!check_not_over (&self->outcome, error) ||
      !(known != NULL ? play_known (self, undone, known, error)
                      : play_new (self, undone, move, error)))
    return FALSE;

  settle (self);
  g_signal_emit (self, moved_signal, 0, rith_node_get_turn (rith_path_get_node (self->current)));
  return TRUE;
}

/**
 * rith_game_play_notation:
 * @notation: a move such as `c4-c5`
 */
gboolean
rith_game_play_notation (RithGame *self, const char *notation, GError **error)
{
  RithMove move;

  g_return_val_if_fail (RITH_IS_GAME (self), FALSE);
  g_return_val_if_fail (notation != NULL, FALSE);

  return check_not_over (&self->outcome, error) &&
         rith_move_parse (notation, rith_game_get_rules (self), rith_game_get_position (self),
                          &move, error) &&
         rith_game_play (self, &move, error);
}

/**
 * rith_game_list_moves:
 *
 * Returns: (transfer full): the legal moves in notation; none once the game is over
 */
char **
rith_game_list_moves (RithGame *self)
{
  RithMoveList list = { 0 };
  char **moves;

  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  if (!rith_game_is_over (self))
    rith_moves_generate (rith_game_get_rules (self), rith_game_get_position (self), &list);
  moves = g_new0 (char *, list.count + 1);
  for (guint i = 0; i < list.count; i++)
    moves[i] = rith_move_to_string (&list.moves[i]);
  return moves;
}

/**
 * rith_game_declare_end:
 * @ending: who resigns, or that a draw is agreed
 *
 * Ends the game at the current position, unless it is over already. Moves that were undone are
 * kept as they are by rith_game_play().
 */
void
rith_game_declare_end (RithGame *self, RithEnding ending)
{
  RithNode *node;

  g_return_if_fail (RITH_IS_GAME (self));
  g_return_if_fail (ending > RITH_ENDING_NONE && ending <= RITH_ENDING_BLACK_TIMED_OUT);

  node = rith_path_get_node (self->current);
  if (rith_game_is_over (self) || !check_main_line (self, node, NULL))
    return;
  replace_undone (self, rith_game_get_next (self, node), node);
  self->ending = ending;
  settle (self);
}

static gboolean
is_at_declared_end (RithGame *self)
{
  return rith_game_get_ending (self) != RITH_ENDING_NONE && !rith_game_get_can_redo (self);
}

gboolean
rith_game_get_can_undo (RithGame *self)
{
  return rith_game_get_current (self) > 0 || is_at_declared_end (self);
}

gboolean
rith_game_get_can_redo (RithGame *self)
{
  return rith_game_get_current (self) < rith_game_get_n_turns (self);
}

/**
 * rith_game_undo:
 *
 * Takes back a resignation or an agreed draw, or else one move.
 */
void
rith_game_undo (RithGame *self)
{
  g_return_if_fail (RITH_IS_GAME (self));

  if (is_at_declared_end (self))
    {
      self->ending = RITH_ENDING_NONE;
      settle (self);
    }
  else if (rith_game_get_can_undo (self))
    rith_game_set_current (self, rith_game_get_current (self) - 1);
}

void
rith_game_redo (RithGame *self)
{
  rith_game_set_current (self, rith_game_get_current (self) + 1);
}

/**
 * rith_game_get_current:
 *
 * Returns: how many moves are made
 */
guint
rith_game_get_current (RithGame *self)
{
  return rith_line_get_length (rith_game_get_line (self));
}

/**
 * rith_game_set_current:
 * @current: how many moves are to be made; more than there are means all of them
 */
void
rith_game_set_current (RithGame *self, guint current)
{
  g_return_if_fail (RITH_IS_GAME (self));

  current = MIN (current, rith_game_get_n_turns (self));
  if (current == rith_game_get_current (self))
    return;
  rith_path_go_to (self->current, rith_game_get_node (self, current));
  settle (self);
}

/**
 * rith_game_get_variant:
 *
 * Returns: (transfer none): the variant, whose own start need not be the game's
 */
RithVariant *
rith_game_get_variant (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->variant;
}

/**
 * rith_game_get_rules:
 *
 * Returns: (transfer none): the rules
 */
const RithRules *
rith_game_get_rules (RithGame *self)
{
  return rith_line_get_rules (rith_game_get_line (self));
}

/**
 * rith_game_get_start:
 *
 * Returns: (transfer none): the position before the first move
 */
const RithPosition *
rith_game_get_start (RithGame *self)
{
  return rith_line_get_start (rith_game_get_line (self));
}

/**
 * rith_game_get_position:
 *
 * Returns: (transfer none): the current position, which changes with the game
 */
const RithPosition *
rith_game_get_position (RithGame *self)
{
  return rith_line_get_position (rith_game_get_line (self));
}

const RithLine *
rith_game_get_line (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);
  return rith_path_get_line (self->current);
}

/**
 * rith_game_get_outcome:
 *
 * Returns: (transfer none): how the game stands at the current position
 */
const RithOutcome *
rith_game_get_outcome (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return &self->outcome;
}

gboolean
rith_game_is_over (RithGame *self)
{
  return rith_game_get_outcome (self)->result != RITH_RESULT_ONGOING;
}

/**
 * rith_game_get_ending:
 *
 * Returns: the end that the players declared after the last move, whatever the current one is
 */
RithEnding
rith_game_get_ending (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), RITH_ENDING_NONE);

  return self->ending;
}

/**
 * rith_game_get_turns:
 *
 * Returns: (transfer none): the main line as a list of #RithTurn, the undone ones included
 */
GListModel *
rith_game_get_turns (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->read_only_turns;
}

guint
rith_game_get_n_turns (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), 0);
  return self->main_line->len - 1;
}

/**
 * rith_game_get_turn:
 * @number: its place in the game, from 1
 *
 * Returns: (transfer none) (nullable): the turn; %NULL for 0 and past the last
 */
RithTurn *
rith_game_get_turn (RithGame *self, guint number)
{
  RithNode *node = rith_game_get_node (self, number);

  return node != NULL ? rith_node_get_turn (node) : NULL;
}

/**
 * rith_game_get_tray:
 *
 * Returns: (transfer none): what the side has captured
 */
RithTray *
rith_game_get_tray (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, NULL);

  return self->trays[side];
}

/* The tree */

/**
 * rith_game_get_root:
 *
 * Returns: (transfer none): the place before the first move
 */
RithNode *
rith_game_get_root (RithGame *self)
{
  return rith_game_get_node (self, 0);
}

/**
 * rith_game_get_node:
 * @number: how many moves of the main line lead to it
 *
 * Returns: (transfer none) (nullable): a place on the main line; %NULL past its end
 */
RithNode *
rith_game_get_node (RithGame *self, guint number)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);
  return number < self->main_line->len ? self->main_line->pdata[number] : NULL;
}

RithNode *
rith_game_get_end (RithGame *self)
{
  return rith_game_get_node (self, rith_game_get_n_turns (self));
}

RithNode *
rith_game_get_next (RithGame *self, RithNode *node)
{
  return node != rith_game_get_end (self) ? rith_node_get_child (node, 0) : NULL;
}

/**
 * rith_game_is_main:
 *
 * Returns: whether @node is on the main line
 */
gboolean
rith_game_is_main (RithGame *self, RithNode *node)
{
  return rith_game_get_node (self, rith_node_get_number (node)) == node;
}

gboolean
rith_game_starts_side_line (RithGame *self, RithNode *node)
{
  RithNode *parent = rith_node_get_parent (node);

  return parent != NULL && rith_game_get_next (self, parent) != node;
}

gboolean
rith_game_has_node (RithGame *self, RithNode *node)
{
  while (node != NULL && !rith_game_is_main (self, node))
    node = rith_node_get_parent (node);
  return node != NULL;
}

RithNode *
rith_game_add_move (RithGame *self, RithNode *parent, const RithMove *move, GError **error)
{
  gboolean starts_line = rith_node_get_n_children (parent) > 0 || rith_game_is_main (self, parent);
  RithNode *node;

  if (!rith_path_go_to (self->branch, parent))
    g_return_val_if_reached (NULL);
  if (!check_move (self, self->branch, move, error) ||
      (starts_line && !check_nesting (find_nesting (self, parent) + 1, error)))
    return NULL;

  node = add_node (self, self->branch, move);
  tell_edited (self);
  return node;
}

RithNode *
rith_game_add_line (
    RithGame *self, RithNode *parent, const RithMove *moves, guint count, GError **error)
{
  RithNode *node = parent;

  rith_game_begin_edits (self);
  for (guint i = 0; i < count && node != NULL; i++)
    {
      RithNode *known = rith_node_find_child (node, &moves[i]);

      node = known != NULL ? known : rith_game_add_move (self, node, &moves[i], error);
    }
  rith_game_end_edits (self);
  return node;
}

/**
 * rith_game_add_notation:
 * @parent: a node of this game
 * @notation: a move such as `c4-c5`
 *
 * Adds a move after @parent, and leaves the main line as it is. The move starts a side line, or
 * goes on with one that ends at @parent.
 *
 * Returns: (transfer none): its node
 */
RithNode *
rith_game_add_notation (RithGame *self, RithNode *parent, const char *notation, GError **error)
{
  const RithLine *line;
  RithMove move;

  g_return_val_if_fail (RITH_IS_GAME (self) && RITH_IS_NODE (parent) && notation != NULL, NULL);

  if (!rith_path_go_to (self->branch, parent))
    g_return_val_if_reached (NULL);
  line = rith_path_get_line (self->branch);
  if (!check_not_over (rith_line_get_outcome (line), error) ||
      !rith_move_parse (notation, rith_line_get_rules (line), rith_line_get_position (line), &move,
                        error))
    return NULL;
  return rith_game_add_move (self, parent, &move, error);
}

/**
 * rith_game_set_main_line:
 * @last: a node of this game
 *
 * Makes the moves that lead to @last the game, with all of them made and no declared end. What
 * was the main line stays as a side line.
 */
gboolean
rith_game_set_main_line (RithGame *self, RithNode *last, GError **error)
{
  g_return_val_if_fail (
      RITH_IS_GAME (self) && RITH_IS_NODE (last) && rith_game_has_node (self, last), FALSE);

  if (!check_main_line (self, last, error))
    return FALSE;
  rith_path_go_to (self->current, last);
  route_main_line (self, last);
  settle (self);
  return TRUE;
}

/**
 * rith_game_remove_line:
 * @node: a node of a side line
 *
 * Removes it and all that follows it.
 */
void
rith_game_remove_line (RithGame *self, RithNode *node)
{
  g_return_if_fail (RITH_IS_GAME (self) && RITH_IS_NODE (node));
  g_return_if_fail (rith_game_has_node (self, node) && !rith_game_is_main (self, node));

  drop_line (self, node);
  tell_edited (self);
}

gboolean
rith_game_place_line (RithGame *self, RithNode *parent, RithNode *node, guint index, GError **error)
{
  gboolean is_new = rith_node_get_parent (node) == NULL;
  guint n_more = is_new ? count_moves (node) : 0;
  guint former = rith_node_get_index (node);
  guint first = rith_game_is_main (self, parent) && parent != rith_game_get_end (self) ? 1 : 0;

  g_return_val_if_fail (rith_game_has_node (self, parent) && !rith_game_is_main (self, node),
                        FALSE);

  if (!check_room (self, n_more, error))
    return FALSE;
  rith_node_insert (parent, node, MAX (index, first));
  if (!check_main_line (self, rith_game_get_end (self), error))
    {
      if (is_new)
        rith_node_unlink (node);
      else
        rith_node_insert (parent, node, former);
      return FALSE;
    }
  self->n_moves += n_more;
  tell_edited (self);
  return TRUE;
}

gboolean
rith_game_annotate (RithGame *self,
                    RithNode *node,
                    const RithAnnotation *annotation,
                    GError **error)
{
  if (!rith_annotation_check (annotation, error))
    return FALSE;
  rith_node_set_annotation (node, annotation);
  tell_edited (self);
  return TRUE;
}

/**
 * rith_game_set_note:
 * @node: a node of this game; the root for a note on the game
 * @note: (nullable): plain text
 */
gboolean
rith_game_set_note (RithGame *self, RithNode *node, const char *note, GError **error)
{
  RithAnnotation annotation;

  g_return_val_if_fail (
      RITH_IS_GAME (self) && RITH_IS_NODE (node) && rith_game_has_node (self, node), FALSE);

  annotation = *rith_node_get_annotation (node);
  annotation.note = note;
  return rith_game_annotate (self, node, &annotation, error);
}

/**
 * rith_game_set_judgement:
 * @node: a node of this game, other than the root
 */
void
rith_game_set_judgement (RithGame *self, RithNode *node, RithJudgement judgement)
{
  RithAnnotation annotation;

  g_return_if_fail (RITH_IS_GAME (self) && RITH_IS_NODE (node) && rith_game_has_node (self, node));
  g_return_if_fail (rith_node_get_turn (node) != NULL && judgement <= RITH_JUDGEMENT_DUBIOUS);

  annotation = *rith_node_get_annotation (node);
  annotation.judgement = judgement;
  rith_game_annotate (self, node, &annotation, NULL);
}

RithGame *
rith_game_play_on (RithGame *self)
{
  g_autoptr (RithVariant) variant = NULL;
  RithRules rules = *rith_game_get_rules (self);
  RithGame *copy;
  RithNode *last;

  rules.victories = 0;
  variant = rith_variant_new (_ ("Free Study"), &rules, rith_variant_get_start (self->variant));
  copy = g_object_new (
      RITH_TYPE_GAME, "variant", variant, "name", rith_document_get_name (RITH_DOCUMENT (self)),
      "description", rith_document_get_description (RITH_DOCUMENT (self)), "date", self->date,
      "white", self->players[RITH_WHITE], "black", self->players[RITH_BLACK], "white-level",
      self->levels[RITH_WHITE], "black-level", self->levels[RITH_BLACK], NULL);
  rith_document_set_extras (RITH_DOCUMENT (copy), rith_document_get_extras (RITH_DOCUMENT (self)));
  last = rith_node_copy (rith_game_get_root (self));
  begin (copy, last, rith_game_get_start (self));
  copy->n_moves = self->n_moves;
  while (rith_node_get_number (last) < rith_game_get_n_turns (self))
    last = rith_node_get_child (last, 0);
  route_main_line (copy, last);
  rith_game_set_current (copy, rith_game_get_current (self));
  return copy;
}

/* Who plays, and when */

/**
 * rith_game_get_player:
 *
 * Returns: the player's name as plain text, which may be empty
 */
const char *
rith_game_get_player (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, NULL);

  return self->players[side];
}

void
rith_game_set_player (RithGame *self, RithSide side, const char *name)
{
  g_return_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK);

  if (rith_set_text (&self->players[side], name))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHITE + side]);
}

/**
 * rith_game_get_level:
 *
 * Returns: the level at which the computer plays the side, or 0 for a person
 */
guint
rith_game_get_level (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, 0);

  return self->levels[side];
}

void
rith_game_set_level (RithGame *self, RithSide side, guint level)
{
  g_return_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK && level <= RITH_MAX_LEVEL);

  if (self->levels[side] == level)
    return;
  self->levels[side] = level;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHITE_LEVEL + side]);
}

guint
rith_game_count_computers (RithGame *self)
{
  return (self->levels[RITH_WHITE] > 0 ? 1U : 0U) + (self->levels[RITH_BLACK] > 0 ? 1U : 0U);
}

/**
 * rith_game_get_date:
 *
 * Returns: when it was played, in ISO 8601, or an empty string
 */
const char *
rith_game_get_date (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->date;
}

/* GLib reads only a date with a time and seconds; each ending supplies what a shorter form lacks.
 */
static gboolean
is_iso_date (const char *text)
{
  static const char *const endings[] = { "", ":00", "T00:00:00", "-01T00:00:00",
                                         "-01-01T00:00:00" };
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *whole = g_strconcat (text, endings[i], NULL);
      g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (whole, utc);

      if (date != NULL)
        return TRUE;
    }
  return FALSE;
}

/**
 * rith_game_set_date:
 * @date: (nullable): a date, with or without a time, in ISO 8601
 */
gboolean
rith_game_set_date (RithGame *self, const char *date, GError **error)
{
  g_return_val_if_fail (RITH_IS_GAME (self), FALSE);

  if (date != NULL && date[0] != '\0' && !is_iso_date (date))
    {
      g_autofree char *excerpt = rith_excerpt (date);

      return rith_fail (error, RITH_ERROR_INVALID, _ ("“%s” is not a date like 2024-12-31"),
                        excerpt);
    }
  if (rith_set_text (&self->date, date))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DATE]);
  return TRUE;
}

RithTimeControl
rith_game_get_time_control (RithGame *self)
{
  return self->time_control;
}

void
rith_game_set_time_control (RithGame *self, RithTimeControl control)
{
  self->time_control = control;
  tell_edited (self);
}

gint64
rith_game_get_time_used (RithGame *self)
{
  return self->time_used;
}

void
rith_game_set_time_used (RithGame *self, gint64 used)
{
  self->time_used = used;
  tell_edited (self);
}

RithResults
rith_game_get_earlier_results (RithGame *self)
{
  return self->earlier_results;
}

void
rith_game_set_earlier_results (RithGame *self, RithResults results)
{
  self->earlier_results = results;
  tell_edited (self);
}
