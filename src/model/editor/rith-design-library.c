#include "model/editor/rith-design-library.h"

#include "model/rith-game.h"

static void
take_notes (RithDocument *document, RithDocument *source)
{
  rith_document_set_description (document, rith_document_get_description (source));
  rith_document_set_extras (document, rith_document_get_extras (source));
}

RithLibrary *
rith_library_for (RithDocument *document)
{
  return RITH_IS_LAYOUT (document) ? rith_library_get_layouts () : rith_library_get_variants ();
}

RithDocument *
rith_library_import (RithDocument *document, GError **error)
{
  g_autoptr (RithDocument) added =
      RITH_IS_GAME (document)
          ? RITH_DOCUMENT (rith_variant_new (rith_document_get_name (document),
                                             rith_game_get_rules (RITH_GAME (document)),
                                             rith_game_get_start (RITH_GAME (document))))
          : g_object_ref (document);

  return rith_library_add (rith_library_for (added), added, error) ? g_steal_pointer (&added)
                                                                   : NULL;
}

gboolean
rith_library_duplicate (RithDocument *document, const char *name, GError **error)
{
  gpointer source = document;
  g_autoptr (RithDocument) copy = NULL;

  if (RITH_IS_LAYOUT (source))
    copy = RITH_DOCUMENT (rith_layout_new (name, rith_layout_get_position (source),
                                           rith_layout_get_sets_turn (source)));
  else
    copy = RITH_DOCUMENT (
        rith_variant_new (name, rith_variant_get_rules (source), rith_variant_get_start (source)));
  take_notes (copy, document);
  return rith_library_add (rith_library_for (copy), copy, error);
}

gboolean
rith_draft_store (RithDraft *draft, RithDocument *document, RithDocument *old, GError **error)
{
  RithLibrary *library = rith_library_for (document);

  /* The draft holds a variant's description and comments, but not a layout's. */
  if (old != NULL && RITH_IS_LAYOUT (document))
    take_notes (document, old);
  if (old != NULL ? !rith_library_replace (library, old, document, error)
                  : !rith_library_add (library, document, error))
    return FALSE;

  rith_draft_mark_saved (draft, document);
  return TRUE;
}
