#pragma once

#include <gio/gio.h>

#include "rules/rith-position.h"

G_BEGIN_DECLS

#define RITH_TYPE_TRAY_ITEM (rith_tray_item_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithTrayItem, rith_tray_item, RITH, TRAY_ITEM, GObject)

RITH_PUBLIC const RithPiece *rith_tray_item_get_piece (RithTrayItem *self);
RithPieceId rith_tray_item_get_id (RithTrayItem *self);
RITH_PUBLIC RithSquare rith_tray_item_get_square (RithTrayItem *self);

#define RITH_TYPE_TRAY (rith_tray_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithTray, rith_tray, RITH, TRAY, GObject)

RithTray *rith_tray_new (RithSide side);
void rith_tray_update (RithTray *self, const RithPosition *position);

RITH_PUBLIC guint rith_tray_get_count (RithTray *self);
RITH_PUBLIC guint rith_tray_get_sum (RithTray *self);
RITH_PUBLIC guint rith_tray_get_digits (RithTray *self);
char *rith_tray_dup_summary (RithTray *self);

G_END_DECLS
