#pragma once

#include <gio/gio.h>

#include "rules/rith-position.h"

G_BEGIN_DECLS

#define RITH_TYPE_TRAY_ITEM (rith_tray_item_get_type ())
G_DECLARE_FINAL_TYPE (RithTrayItem, rith_tray_item, RITH, TRAY_ITEM, GObject)

const RithPiece *rith_tray_item_get_piece (RithTrayItem *self);
RithPieceId rith_tray_item_get_id (RithTrayItem *self);
RithSquare rith_tray_item_get_square (RithTrayItem *self);

#define RITH_TYPE_TRAY (rith_tray_get_type ())
G_DECLARE_FINAL_TYPE (RithTray, rith_tray, RITH, TRAY, GObject)

RithTray *rith_tray_new (RithSide side);
void rith_tray_update (RithTray *self, const RithPosition *position);

guint rith_tray_get_count (RithTray *self);
guint rith_tray_get_sum (RithTray *self);
guint rith_tray_get_digits (RithTray *self);

G_END_DECLS
