/* The colours and lettering that the pictures of Study share. */

#pragma once

#include "draw/rith-pen.h"
#include "rules/rith-harmony.h"

G_BEGIN_DECLS

#define RITH_PLAIN_FONT "Cantarell, Sans"

/* Each kind's colour is the one that ui/study/style.css gives it. No kind is the colour of text. */
void rith_set_kinds_color (cairo_t *cr, const RithLook *look, RithKinds kinds, double alpha);

/* The colour of a card. */
void rith_set_ground_color (cairo_t *cr, const RithLook *look);

void rith_stroke_line (cairo_t *cr, RithPoint from, RithPoint to, double width);

double rith_measure_text (const char *font, double size, const char *text);

G_END_DECLS
