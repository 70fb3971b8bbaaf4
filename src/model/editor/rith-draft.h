#pragma once

#include "model/rith-variant.h"
#include "setup/rith-army-slots.h"
#include "setup/rith-layout-check.h"

G_BEGIN_DECLS

/* How many edits can be undone. */
#define RITH_DRAFT_MAX_UNDO 1000

#define RITH_TYPE_DRAFT (rith_draft_get_type ())
G_DECLARE_FINAL_TYPE (RithDraft, rith_draft, RITH, DRAFT, GObject)

RithDraft *rith_draft_new (void);
void rith_draft_begin (RithDraft *self, RithVariant *variant, const RithPosition *position);

void rith_draft_set_position (RithDraft *self, const RithPosition *position);
gboolean rith_draft_edit (RithDraft *self, const RithPosition *position, GError **error);
void rith_draft_set_symmetrical (RithDraft *self, gboolean symmetrical);
void rith_draft_set_rules (RithDraft *self, const RithRules *rules);
void rith_draft_take_rules (RithDraft *self, RithVariant *variant);
void rith_draft_set_name (RithDraft *self, const char *name);
void rith_draft_set_description (RithDraft *self, const char *description);
void rith_draft_replace (RithDraft *self, RithVariant *variant, gboolean whole);
void rith_draft_paste (RithDraft *self, RithLayout *layout);
void rith_draft_open (RithDraft *self, RithDocument *document);
gboolean rith_draft_generate (RithDraft *self, RithSide side, const guint *bases, GError **error);

gboolean rith_draft_get_can_undo (RithDraft *self);
gboolean rith_draft_get_can_redo (RithDraft *self);
void rith_draft_undo (RithDraft *self);
void rith_draft_redo (RithDraft *self);

RithLayout *rith_draft_to_layout (RithDraft *self, const char *name);
RithVariant *rith_draft_to_variant (RithDraft *self);
RithLayout *rith_draft_prepare_game (RithDraft *self, RithVariant **variant);
RithDocument *rith_draft_get_origin (RithDraft *self);
void rith_draft_mark_saved (RithDraft *self, RithDocument *document);
gboolean rith_draft_has_unsaved_edits (RithDraft *self);
gboolean rith_draft_would_lose_edits (RithDraft *self, RithDocument *next);

RithVariant *rith_draft_get_variant (RithDraft *self);
RithVariant *rith_draft_find_base (RithDraft *self);
const RithRules *rith_draft_get_rules (RithDraft *self);
const RithPosition *rith_draft_get_position (RithDraft *self);
const RithArmies *rith_draft_get_armies (RithDraft *self);

guint rith_draft_get_n_remarks (RithDraft *self);
const RithRemark *rith_draft_get_remark (RithDraft *self, guint index);
gboolean rith_draft_get_can_play (RithDraft *self);

G_END_DECLS
