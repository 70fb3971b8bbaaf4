#include "model/editor/rith-layout-extract.h"

#include "model/rith-game.h"

/**
 * rith_layout_extract:
 * @document: a layout, a game or a variant
 *
 * Returns: (transfer full): that layout, or else the starting position under the same name
 */
RithLayout *
rith_layout_extract (RithDocument *document)
{
  const char *name = rith_document_get_name (document);

  if (RITH_IS_GAME (document))
    return rith_layout_new (name, rith_game_get_start (RITH_GAME (document)), TRUE);
  if (RITH_IS_VARIANT (document))
    return rith_layout_new (name, rith_variant_get_start (RITH_VARIANT (document)), TRUE);
  return g_object_ref (RITH_LAYOUT (document));
}
