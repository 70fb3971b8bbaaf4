#include "model/format/rith-writer.h"

#include "model/format/rith-extras.h"
#include "model/format/rith-key-file.h"
#include "model/format/rith-movetext.h"
#include "model/format/rith-position-text.h"
#include "model/format/rith-reader.h"
#include "model/rith-game.h"
#include "rules/rith-options.h"

static void
write_header (GKeyFile *file, RithDocument *document, const char *kind)
{
  g_key_file_set_integer (file, RITH_GROUP_HEADER, "version", RITH_FORMAT_VERSION);
  g_key_file_set_value (file, RITH_GROUP_HEADER, "kind", kind);
  rith_key_file_set_text (file, RITH_GROUP_HEADER, "name", rith_document_get_name (document));
  rith_key_file_set_text (file, RITH_GROUP_HEADER, "description",
                          rith_document_get_description (document));
}

/* Every key, so that the file means the same when a built-in variant changes. */
static void
write_rules (GKeyFile *file, RithVariant *variant)
{
  if (rith_variant_get_id (variant) != NULL)
    g_key_file_set_value (file, RITH_GROUP_RULES, "variant", rith_variant_get_id (variant));

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      g_autofree char *value = rith_option_write (option, rith_variant_get_rules (variant));

      g_key_file_set_value (file, RITH_GROUP_RULES, option->key, value);
    }
}

void
rith_write_setup (GKeyFile *file, RithVariant *variant, const RithPosition *position)
{
  write_rules (file, variant);
  if (rith_variant_get_id (variant) == NULL)
    rith_key_file_set_text (file, RITH_GROUP_RULES, RITH_KEY_VARIANT_NAME,
                            rith_document_get_name (RITH_DOCUMENT (variant)));
  rith_write_position (file, position, TRUE);
}

static void
write_count (GKeyFile *file, const char *key, guint64 count)
{
  if (count > 0)
    g_key_file_set_uint64 (file, RITH_GROUP_GAME, key, count);
}

static void
write_player (GKeyFile *file, RithGame *game, RithSide side)
{
  g_autofree char *level_key = g_strconcat (rith_side_key (side), "-level", NULL);

  rith_key_file_set_text (file, RITH_GROUP_GAME, rith_side_key (side),
                          rith_game_get_player (game, side));
  write_count (file, level_key, rith_game_get_level (game, side));
}

static void
write_moves (GKeyFile *file, RithGame *game)
{
  static const char *const endings[] = RITH_ENDING_KEYS;
  g_autofree char *moves = rith_movetext_write (game);

  g_key_file_set_value (file, RITH_GROUP_GAME, "moves", moves);
  if (rith_game_get_can_redo (game))
    g_key_file_set_uint64 (file, RITH_GROUP_GAME, "current", rith_game_get_current (game));
  if (rith_game_get_ending (game) != RITH_ENDING_NONE)
    g_key_file_set_value (file, RITH_GROUP_GAME, "ended", endings[rith_game_get_ending (game) - 1]);
}

static void
write_game (GKeyFile *file, RithGame *game)
{
  RithResults results = rith_game_get_earlier_results (game);
  g_autofree char *time_control = rith_time_control_write (rith_game_get_time_control (game));

  write_header (file, RITH_DOCUMENT (game), "game");
  rith_write_setup (file, rith_game_get_variant (game), rith_game_get_start (game));
  write_player (file, game, RITH_WHITE);
  write_player (file, game, RITH_BLACK);
  rith_key_file_set_text (file, RITH_GROUP_GAME, "date", rith_game_get_date (game));
  write_count (file, "white-wins", results.wins[RITH_WHITE]);
  write_count (file, "black-wins", results.wins[RITH_BLACK]);
  write_count (file, "draws", results.draws);
  rith_key_file_set_text (file, RITH_GROUP_GAME, "time-control", time_control);
  write_moves (file, game);
  write_count (file, "time-used", (guint64) rith_game_get_time_used (game) / 1000);
}

static void
write_variant (GKeyFile *file, RithVariant *variant)
{
  write_header (file, RITH_DOCUMENT (variant), "variant");
  write_rules (file, variant);
  rith_write_position (file, rith_variant_get_start (variant), TRUE);
}

static void
write_layout (GKeyFile *file, RithLayout *layout)
{
  write_header (file, RITH_DOCUMENT (layout), "layout");
  rith_write_position (file, rith_layout_get_position (layout), rith_layout_get_sets_turn (layout));
}

/**
 * rith_document_to_text:
 *
 * Returns: (transfer full): the contents of a `.rith` file
 */
char *
rith_document_to_text (RithDocument *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_return_val_if_fail (RITH_IS_GAME (self) || RITH_IS_VARIANT (self) || RITH_IS_LAYOUT (self),
                        NULL);

  if (RITH_IS_GAME (self))
    write_game (file, RITH_GAME (self));
  else if (RITH_IS_VARIANT (self))
    write_variant (file, RITH_VARIANT (self));
  else
    write_layout (file, RITH_LAYOUT (self));
  return rith_extras_write (rith_document_get_extras (self), file);
}
