/* What the chapters of the reference are written with. */

#pragma once

#include <glib/gi18n-lib.h>

#include "teach/rith-article.h"

G_BEGIN_DECLS

typedef struct
{
  const RithRules *rules;
  RithSize size;
  GPtrArray *articles;
  const char *chapter;
} RithArticleWriter;

void rith_article_open (RithArticleWriter *writer, const char *title);

/* These add to the article opened last: whole sentences, and an example unless it is NULL. */
void rith_article_say (RithArticleWriter *writer, const char *format, ...) G_GNUC_PRINTF (2, 3);
void rith_article_show (RithArticleWriter *writer, RithExample *example);

void rith_write_captures (RithArticleWriter *writer);
void rith_write_victories (RithArticleWriter *writer);

G_END_DECLS
