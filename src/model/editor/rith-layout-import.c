#include "model/editor/rith-layout-import.h"

#include <string.h>

#include "model/rith-game.h"

static RithLayout *
extract_layout (RithDocument *document)
{
  const char *name = rith_document_get_name (document);

  if (RITH_IS_GAME (document))
    return rith_layout_new (name, rith_game_get_start (RITH_GAME (document)), TRUE);
  if (RITH_IS_VARIANT (document))
    return rith_layout_new (name, rith_variant_get_start (RITH_VARIANT (document)), TRUE);
  return g_object_ref (RITH_LAYOUT (document));
}

/**
 * rith_layout_import:
 * @file: any `.rith` file
 *
 * A layout that has no name takes the file's.
 *
 * Returns: (transfer full): the layout in the file, or the starting position of its game or variant
 */
RithLayout *
rith_layout_import (GFile *file, GError **error)
{
  g_autoptr (RithDocument) document = rith_document_load (file, error);
  RithLayout *layout;

  if (document == NULL)
    return NULL;

  layout = extract_layout (document);
  if (rith_document_get_name (document)[0] == '\0')
    {
      g_autofree char *base = g_file_get_basename (file);
      g_autofree char *name = g_filename_display_name (base);
      char *extension = strrchr (name, '.');

      if (extension != NULL)
        *extension = '\0';
      rith_document_set_name (RITH_DOCUMENT (layout), name);
    }
  return layout;
}
