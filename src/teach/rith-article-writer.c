#include "teach/rith-article-writer.h"

static RithArticle *
current (RithArticleWriter *writer)
{
  return g_ptr_array_index (writer->articles, writer->articles->len - 1);
}

void
rith_article_open (RithArticleWriter *writer, const char *title)
{
  RithArticle *article = g_new (RithArticle, 1);

  *article = (RithArticle){ writer->chapter, title, g_string_new (NULL),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) rith_example_free) };
  g_ptr_array_add (writer->articles, article);
}

void
rith_article_say (RithArticleWriter *writer, const char *format, ...)
{
  GString *text = current (writer)->text;
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
rith_article_show (RithArticleWriter *writer, RithExample *example)
{
  if (example != NULL)
    g_ptr_array_add (current (writer)->examples, example);
}
