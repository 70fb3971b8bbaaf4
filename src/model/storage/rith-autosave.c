/**
 * RithAutosave:
 *
 * Keeps one game at a time saved in a #RithArchive. It writes within #RithGame::edited, so a move
 * is in the file before any frame can show it.
 */

#include "model/storage/rith-autosave.h"

#include "model/editor/rith-built-in-layouts.h"
#include "model/storage/rith-archive-private.h"

/* A game remembers the file that it was left in, so as not to have two if it is followed again. */
#define FORMER_NAME "rith-autosave-former-name"

struct _RithAutosave
{
  GObject parent_instance;
  RithArchive *archive;
  RithGame *game;
  char *name; /* of the game's file */
  gboolean is_failing;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (RithAutosave, rith_autosave, G_TYPE_OBJECT)

static gboolean
starts_from (RithGame *game, const RithPosition *pieces)
{
  RithPosition start = *pieces;

  start.turn = rith_game_get_start (game)->turn;
  rith_rules_prepare (rith_game_get_rules (game), &start);
  return rith_position_equal (&start, rith_game_get_start (game));
}

/* Nothing has happened in it, and its pieces are not somebody's own arrangement. */
static gboolean
is_blank (RithGame *game)
{
  GListModel *layouts = rith_layout_list_built_in ();
  RithNode *root = rith_game_get_root (game);

  if (rith_node_get_n_children (root) > 0 ||
      rith_annotation_has_content (rith_node_get_annotation (root)) ||
      rith_game_get_ending (game) != RITH_ENDING_NONE)
    return FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (layouts); i++)
    {
      g_autoptr (RithLayout) layout = g_list_model_get_item (layouts, i);

      if (starts_from (game, rith_layout_get_position (layout)))
        return TRUE;
    }
  return starts_from (game, rith_variant_get_start (rith_game_get_variant (game)));
}

/* A game changes its file when it stops being blank; the old one goes once the new one is whole. */
static gboolean
write_game (RithAutosave *self, GError **error)
{
  gboolean blank = is_blank (self->game);
  g_autofree char *former = NULL;

  if (self->name == NULL || rith_archive_name_is_blank (self->name) != blank)
    {
      former = self->name;
      self->name = rith_archive_hold_new_name (self->archive, blank);
    }
  if (former != NULL)
    rith_archive_release (self->archive, former);

  if (!rith_archive_write (self->archive, self->name, self->game, error))
    return FALSE;
  if (former != NULL)
    rith_archive_drop (self->archive, former);
  return TRUE;
}

static void
save (RithAutosave *self)
{
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->is_failing;

  self->is_failing = !write_game (self, &error);
  if (self->is_failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
}

static void
leave_game (RithAutosave *self)
{
  g_autoptr (GFile) file = NULL;

  if (self->game == NULL)
    return;

  /* The last write may have failed, or another process may have gone on from the file. */
  file = rith_archive_get_file (self->archive, self->name);
  if (self->is_failing || !g_file_query_exists (file, NULL))
    write_game (self, NULL);

  rith_archive_tidy (self->archive, self->name);
  rith_archive_release (self->archive, self->name);
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_object_set_data_full (G_OBJECT (self->game), FORMER_NAME, g_steal_pointer (&self->name),
                          g_free);
  g_clear_object (&self->game);
}

/* Takes @name, which may be NULL. */
static void
enter_game (RithAutosave *self, RithGame *game, char *name)
{
  leave_game (self);
  self->game = g_object_ref (game);
  self->name = name;
  g_signal_connect_swapped (game, "edited", G_CALLBACK (save), self);
}

static void
rith_autosave_dispose (GObject *object)
{
  leave_game (RITH_AUTOSAVE (object));
  g_clear_object (&RITH_AUTOSAVE (object)->archive);

  G_OBJECT_CLASS (rith_autosave_parent_class)->dispose (object);
}

static void
rith_autosave_class_init (RithAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_autosave_dispose;

  /**
   * RithAutosave::failed:
   * @self: the autosave
   * @error: why
   *
   * A write has failed. Each change tries again, and this is not repeated until one has succeeded.
   */
  failed_signal = g_signal_new ("failed", RITH_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rith_autosave_init (RithAutosave *self)
{
}

RithAutosave *
rith_autosave_new (RithArchive *archive)
{
  RithAutosave *self;

  g_return_val_if_fail (RITH_IS_ARCHIVE (archive), NULL);

  self = g_object_new (RITH_TYPE_AUTOSAVE, NULL);
  self->archive = g_object_ref (archive);
  return self;
}

/**
 * rith_autosave_follow:
 * @game: the game to save from now on, in a file of its own
 *
 * The game that was followed before stays in the archive.
 */
void
rith_autosave_follow (RithAutosave *self, RithGame *game)
{
  const char *former;

  g_return_if_fail (RITH_IS_AUTOSAVE (self) && RITH_IS_GAME (game));

  if (game == self->game)
    return;
  enter_game (self, game, NULL);
  save (self);

  former = g_object_get_data (G_OBJECT (game), FORMER_NAME);
  if (former != NULL && !self->is_failing)
    rith_archive_drop (self->archive, former);
}

static RithGame *
take_over (RithAutosave *self, const char *name, GError **error)
{
  char *new_name = NULL;
  RithGame *game = rith_archive_claim (self->archive, name, &new_name, error);

  if (game != NULL)
    enter_game (self, game, new_name);
  return game;
}

/**
 * rith_autosave_restore:
 *
 * Reads the game that changed last, and no other, and follows it. If its file is damaged, that is
 * moved to a folder of its own, which the error names.
 *
 * Returns: (transfer full) (nullable): the game; %NULL with no error if there is none, or if
 *   another autosave of this archive has a game already
 */
RithGame *
rith_autosave_restore (RithAutosave *self, GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (RITH_IS_AUTOSAVE (self), NULL);

  if (!rith_archive_is_in_use (self->archive))
    name = rith_archive_find_latest (self->archive);
  return name != NULL ? take_over (self, name, error) : NULL;
}

/**
 * rith_autosave_reopen:
 * @name: (type filename): a name from rith_archive_list()
 *
 * Reads an earlier game and follows it. After an error it still follows the same game.
 *
 * Returns: (transfer full): the game
 */
RithGame *
rith_autosave_reopen (RithAutosave *self, const char *name, GError **error)
{
  RithGame *game;

  g_return_val_if_fail (RITH_IS_AUTOSAVE (self) && name != NULL, NULL);

  /* Writing makes it the latest, and so the one that the next start restores. */
  game = take_over (self, name, error);
  if (game != NULL)
    save (self);
  return game;
}

/* Tries a write that failed again. Returns whether the archive has all that is worth keeping. */
gboolean
rith_autosave_flush (RithAutosave *self)
{
  if (self->is_failing)
    save (self);
  return !self->is_failing || is_blank (self->game);
}
