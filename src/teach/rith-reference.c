#include "teach/rith-article-writer.h"

static void
article_free (gpointer data)
{
  RithArticle *article = data;

  g_string_free (article->text, TRUE);
  g_ptr_array_unref (article->examples);
  g_free (article);
}

static RithArticle *
current (RithPen *pen)
{
  return g_ptr_array_index (pen->articles, pen->articles->len - 1);
}

void
rith_pen_open (RithPen *pen, const char *title)
{
  RithArticle *article = g_new (RithArticle, 1);

  *article = (RithArticle){ pen->chapter, title, g_string_new (NULL),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) rith_example_free) };
  g_ptr_array_add (pen->articles, article);
}

void
rith_pen_say (RithPen *pen, const char *format, ...)
{
  GString *text = current (pen)->text;
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
rith_pen_show (RithPen *pen, RithExample *example)
{
  if (example != NULL)
    g_ptr_array_add (current (pen)->examples, example);
}

static void
write_overview (RithPen *pen, const RithPosition *start)
{
  pen->chapter = _ ("The Game");
  rith_pen_open (pen, NULL);
  rith_pen_say (pen, _ ("Two armies of numbers meet on a board of 8 files and 16 ranks. A piece’s "
                        "shape says how it moves, and its number what it can capture."));
  rith_pen_say (pen,
                start->turn == RITH_WHITE ? _ ("White moves first.") : _ ("Black moves first."));
  rith_pen_say (pen, _ ("The sides take turns, and cannot pass."));
  rith_pen_show (pen, rith_example_of_start (start));
}

static void
write_shape (RithPen *pen, RithShape shape)
{
  static const char *const titles[] = { N_ ("Circles"), N_ ("Triangles"), N_ ("Squares") };
  guint steps = (guint) pen->rules->steps[shape];

  rith_pen_open (pen, _ (titles[shape]));
  if (pen->rules->lines[shape] == RITH_LINES_ORTHOGONAL)
    rith_pen_say (pen,
                  g_dngettext (GETTEXT_PACKAGE, "They move exactly %u step along a rank or a file.",
                               "They move exactly %u steps along a rank or a file.", steps),
                  steps);
  else if (pen->rules->lines[shape] == RITH_LINES_DIAGONAL)
    rith_pen_say (pen,
                  g_dngettext (GETTEXT_PACKAGE, "They move exactly %u step along a diagonal.",
                               "They move exactly %u steps along a diagonal.", steps),
                  steps);
  else
    rith_pen_say (pen,
                  g_dngettext (GETTEXT_PACKAGE,
                               "They move exactly %u step along a rank, a file or a diagonal.",
                               "They move exactly %u steps along a rank, a file or a diagonal.",
                               steps),
                  steps);

  if (pen->rules->flights && shape != RITH_CIRCLE)
    rith_pen_say (pen, _ ("They may also fly, over anything, to an empty square that is as far "
                          "along a rank or a file and one step to the side."));
  rith_pen_show (pen, rith_example_of_moves (pen->rules, shape));
}

static void
write_moves (RithPen *pen)
{
  pen->chapter = _ ("Moves");
  rith_pen_open (pen, NULL);
  rith_pen_say (pen, _ ("A piece moves in one straight line, over empty squares only, and never "
                        "stops short."));
  for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    write_shape (pen, shape);

  rith_pen_open (pen, _ ("Pyramids"));
  rith_pen_say (
      pen, _ ("A pyramid is made of faces, each a shape with a number, and is worth their total."));
  if (pen->rules->pyramid_values == RITH_PYRAMID_VALUES_FACE)
    rith_pen_say (pen, _ ("Each time, you choose a face and it moves as that shape. Until it moves "
                          "again, it captures with that face’s number or with its total."));
  else
    rith_pen_say (pen, _ ("It moves as any shape that it has, and captures with any face’s number "
                          "or with its total."));
  rith_pen_show (pen, rith_example_of_moves (pen->rules, RITH_PYRAMID));
}

static void
write_ending (RithPen *pen)
{
  guint limit = pen->rules->quiet_limit;

  rith_pen_open (pen, _ ("Other Endings"));
  rith_pen_say (pen, _ ("A side with no legal move loses. The game is drawn when the same position "
                        "stands for the third time."));
  if (limit > 0)
    rith_pen_say (pen,
                  g_dngettext (GETTEXT_PACKAGE,
                               "It is also drawn after %u move that captures nothing.",
                               "It is also drawn after %u moves in a row that capture nothing, "
                               "counting those of both sides.",
                               limit),
                  limit);
  rith_pen_say (pen, _ ("Players may resign, or agree a draw."));
}

static void
write_history (RithPen *pen)
{
  pen->chapter = _ ("History");
  rith_pen_open (pen, NULL);
  rith_pen_say (pen, _ ("The name means “battle of numbers”. The game is first recorded around "
                        "1030, when Asilo, a cleric of Würzburg, devised it to teach the "
                        "arithmetic of Boethius. From the schools of southern Germany it spread "
                        "through Europe: Roger Bacon recommended it to students, and Thomas More "
                        "had his Utopians play it. Manuals were printed in the sixteenth century, "
                        "when England knew it as the Philosophers’ Game. Afterwards it was "
                        "all but forgotten. Its rules were never the same "
                        "for long, which is why there are variants."));
  rith_pen_open (pen, _ ("Sources"));
  rith_pen_say (pen, _ ("Peter Mebben, “Rithmomachia, the Philosophers’ Game: A Mediaeval Battle "
                        "of Numbers” (jducoeur.com/game-hist/mebben.ryth.html); “Zahlenkampfspiel” "
                        "in the German Wikipedia. The historical variants follow Lever "
                        "and Fulke (1563) and Selenus (1616)."));
}

GPtrArray *
rith_reference_write (const RithRules *rules, const RithPosition *start)
{
  RithPen pen = { rules, g_ptr_array_new_with_free_func (article_free) };

  write_overview (&pen, start);
  write_moves (&pen);
  rith_write_captures (&pen);
  rith_write_victories (&pen);
  write_ending (&pen);
  write_history (&pen);
  return pen.articles;
}
