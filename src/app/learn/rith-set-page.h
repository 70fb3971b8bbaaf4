/* A set of puzzles from a file: its list, from which a puzzle can be removed, and its worksheet. */

#pragma once

#include <adwaita.h>

#include "model/learn/rith-puzzle-set.h"

G_BEGIN_DECLS

#define RITH_TYPE_SET_PAGE (rith_set_page_get_type ())
G_DECLARE_FINAL_TYPE (RithSetPage, rith_set_page, RITH, SET_PAGE, AdwBin)

void rith_set_page_show (RithSetPage *self, RithPuzzleSet *set, GFile *file);
RithPuzzleSet *rith_set_page_get_set (RithSetPage *self);

G_END_DECLS
