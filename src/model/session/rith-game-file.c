#include "model/session/rith-game-file.h"

#include "model/storage/rith-known-file.h"

struct _RithGameFile
{
  RithKnownFile *known;
  char *text;
};

RithGameFile *
rith_game_file_new (GFile *file, RithGame *game)
{
  RithGameFile *self;

  if (file == NULL)
    return NULL;

  self = g_new (RithGameFile, 1);
  self->known = rith_known_file_new (file);
  self->text = rith_document_to_text (RITH_DOCUMENT (game));
  return self;
}

void
rith_game_file_free (RithGameFile *self)
{
  rith_known_file_free (self->known);
  g_free (self->text);
  g_free (self);
}

GFile *
rith_game_file_get_file (const RithGameFile *self)
{
  return self != NULL ? rith_known_file_get_file (self->known) : NULL;
}

gboolean
rith_game_file_differs (const RithGameFile *self, RithGame *game)
{
  g_autofree char *text = self != NULL ? rith_document_to_text (RITH_DOCUMENT (game)) : NULL;

  return self != NULL && g_strcmp0 (text, self->text) != 0;
}

gboolean
rith_game_file_check (const RithGameFile *self, GFile *target, GError **error)
{
  return self == NULL || !g_file_equal (target, rith_game_file_get_file (self)) ||
         rith_known_file_check (self->known, error);
}
