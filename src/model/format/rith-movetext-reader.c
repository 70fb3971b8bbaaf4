#include "model/format/rith-movetext.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-note-text.h"
#include "rules/rith-error.h"
#include "rules/rith-typed.h"

#define SEPARATORS " ,;."
#define JUDGEMENT_SIGNS "!?"

/* Signs within a move, around which people put spaces. */
#define JOINERS "-xX=@"

typedef struct
{
  RithGame *game;
  const char *item; /* where the item that is being read starts */
  const char *at;   /* how far the reading has come */
  guint n_side_lines;
} Reader;

/* The main line, or a side line whose bracket is open. */
typedef struct
{
  const char *start;
  guint ordinal; /* among the text's side lines, from 1; 0 for the main line */
  guint nesting;
  RithNode *last; /* its last move, or the place that it starts from */
  gboolean has_move;
  gboolean has_result;
  RithNotes *notes; /* on @last, or on the first move of a side line that has none yet */
  const char *last_note;
} Line;

/* Leaves the notes as they were typed, and makes the rest plain. */
static char *
make_plain (const char *text)
{
  GString *result = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *note = text + strcspn (text, "{");
      const char *end = rith_note_find_end (note);
      g_autofree char *plain = rith_typed_to_plain (text, note - text);

      text = *end != '\0' ? end + 1 : end;
      g_string_append_len (g_string_append (result, plain), note, text - note);
    }
  return g_string_free (result, FALSE);
}

static char *
quote (const char *start, const char *end)
{
  g_autofree char *text = g_strndup (start, (gsize) (end - start));

  return rith_excerpt (text);
}

/* Puts the place before the cause in @error. @ahead is 1 for an item that should have been the
 * next move, and 0 for one that goes with the last. */
static gboolean
blame (const Reader *reader, const Line *line, guint ahead, GError **error)
{
  guint number = rith_node_get_number (line->last) + (line->has_move ? ahead : 1);
  g_autofree char *item = quote (reader->item, reader->at);
  g_autofree char *start = quote (line->start, reader->at);

  if (line->ordinal == 0)
    /* Translators: the place of a mistake; a sentence that says what is wrong follows. */
    g_prefix_error (error, _ ("[Game] moves, move %u, “%s”: "), number, item);
  else
    /* Translators: the same in a side line, which is named by its number and how it starts. */
    g_prefix_error (error, _ ("[Game] moves, side line %u, “%s”, move %u, “%s”: "), line->ordinal,
                    start, number, item);
  return FALSE;
}

static gboolean
refuse (const Reader *reader, const Line *line, const char *cause, GError **error)
{
  g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, cause);
  return blame (reader, line, 0, error);
}

/* Hands what was gathered to the move that it is about. Only too much of it is refused. */
static gboolean
annotate (Reader *reader, const Line *line, GError **error)
{
  RithAnnotation annotation = rith_notes_get_annotation (line->notes);

  if (rith_game_annotate (reader->game, line->last, &annotation, error))
    return TRUE;
  reader->item = line->last_note;
  reader->at = rith_note_find_end (line->last_note) + 1;
  return blame (reader, line, 0, error);
}

static gboolean
is_before_side_line (const Line *line)
{
  return line->ordinal > 0 && !line->has_move;
}

static gboolean
read_note (Reader *reader, Line *line, GError **error)
{
  g_autofree char *text = NULL;

  reader->at = rith_note_find_end (reader->item);
  if (*reader->at == '\0')
    return refuse (reader, line, _ ("This note is not closed with “}”"), error);

  text = g_strndup (reader->item + 1, (gsize) (reader->at - reader->item) - 1);
  reader->at++;
  line->last_note = reader->item;
  return rith_notes_read (line->notes, text, is_before_side_line (line), error) ||
         blame (reader, line, 0, error);
}

/* PGN also numbers them, from $1 on, in the order of RithJudgement. */
static gboolean
read_judgement (Reader *reader, Line *line, GError **error)
{
  g_autofree char *sign = NULL;

  reader->at += 1 + strspn (reader->at + 1, *reader->at == '$' ? "0123456789" : JUDGEMENT_SIGNS);
  sign = g_strndup (reader->item, (gsize) (reader->at - reader->item));
  for (RithJudgement judgement = RITH_JUDGEMENT_GOOD; judgement <= RITH_JUDGEMENT_DUBIOUS;
       judgement++)
    {
      const char number[] = { '$', (char) ('0' + judgement), '\0' };

      if (line->has_move && line->notes->judgement == RITH_JUDGEMENT_NONE &&
          (g_str_equal (sign, rith_judgement_sign (judgement)) || g_str_equal (sign, number)))
        {
          line->notes->judgement = judgement;
          return TRUE;
        }
    }
  return refuse (reader, line, _ ("A move takes one judgement after it: !, ?, !!, ??, !? or ?!"),
                 error);
}

/* Where @pattern ends at the start of @text, whatever spaces are in it; else NULL. */
static const char *
skip_pattern (const char *text, const char *pattern)
{
  for (; *pattern != '\0'; pattern++, text++)
    {
      text += strspn (text, " ");
      if (*text != *pattern)
        return NULL;
    }
  return g_ascii_isalnum (*text) ? NULL : text;
}

static const char *
skip_result (const char *text)
{
  static const char *const results[] = { "*",   "1-0", "0-1",     "1/2-1/2", "0.5-0.5",
                                         "1:0", "0:1", "1/2:1/2", "1/2" };
  const char *end = NULL;

  for (guint i = 0; end == NULL && i < G_N_ELEMENTS (results); i++)
    end = skip_pattern (text, results[i]);
  return end != NULL ? end : text;
}

static const char *
skip_move (const char *text)
{
  for (text++;; text += strspn (text, " "))
    {
      const char *next;

      text += strcspn (text, SEPARATORS JUDGEMENT_SIGNS "${}()");
      next = text + strspn (text, " ");
      if (next == text || *next == '\0' ||
          (strchr (JOINERS, text[-1]) == NULL && strchr (JOINERS, *next) == NULL))
        return text;
    }
}

static RithNode *
add_move (RithGame *game, const Line *line, const char *move, GError **error)
{
  if (line->has_result)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                         _ ("No move can come after the result"));
  else if (line->ordinal > 0)
    return rith_game_add_notation (game, line->last, move, error);
  else if (rith_game_play_notation (game, move, error))
    return rith_game_get_end (game);
  return NULL;
}

static gboolean
read_move (Reader *reader, Line *line, GError **error)
{
  g_autofree char *move = NULL;
  RithNode *node;

  reader->at = skip_move (reader->item);
  move = g_strndup (reader->item, (gsize) (reader->at - reader->item));
  node = add_move (reader->game, line, move, error);
  if (node == NULL)
    return blame (reader, line, 1, error);

  if (!is_before_side_line (line))
    {
      rith_notes_free (line->notes);
      line->notes = rith_notes_new ();
    }
  line->last = node;
  line->has_move = TRUE;
  return TRUE;
}

static gboolean read_line (Reader *reader, Line *line, GError **error);

/* Recurses once for each level of brackets. */
static gboolean
read_side_line (Reader *reader, const Line *outer, GError **error)
{
  Line line = { .start = reader->at++,
                .ordinal = ++reader->n_side_lines,
                .nesting = outer->nesting + 1,
                .last = outer->has_result ? outer->last : rith_node_get_parent (outer->last) };

  if (!outer->has_move && (outer->ordinal > 0 || !outer->has_result))
    return refuse (reader, outer, _ ("A side line comes after the move that it replaces"), error);
  if (line.nesting <= RITH_MAX_NESTING)
    return read_line (reader, &line, error);

  g_set_error (error, RITH_ERROR, RITH_ERROR_LIMIT, _ ("Side lines nest at most %d deep"),
               RITH_MAX_NESTING);
  return blame (reader, outer, 0, error);
}

static gboolean
read_item (Reader *reader, Line *line, GError **error)
{
  const char *item = reader->item;

  reader->at = skip_result (item);
  if (reader->at != item)
    line->has_result = TRUE;
  else
    reader->at = rith_typed_skip_move_number (item);
  if (reader->at != item)
    return TRUE;

  if (*item == '(')
    return read_side_line (reader, line, error);
  if (*item == '{')
    return read_note (reader, line, error);
  if (strchr (JUDGEMENT_SIGNS "$", *item) != NULL)
    return read_judgement (reader, line, error);
  return (is_before_side_line (line) || annotate (reader, line, error)) &&
         read_move (reader, line, error);
}

static gboolean
close_line (Reader *reader, const Line *line, GError **error)
{
  gboolean has_bracket = *reader->at == ')';

  reader->at += has_bracket ? 1 : 0;
  if (has_bracket && line->ordinal == 0)
    return refuse (reader, line, _ ("This bracket closes no side line"), error);
  if (!has_bracket && line->ordinal > 0)
    return refuse (reader, line, _ ("This side line is not closed with “)”"), error);
  if (is_before_side_line (line))
    return refuse (reader, line, _ ("A side line needs a move"), error);
  return annotate (reader, line, error);
}

static gboolean
read_line (Reader *reader, Line *line, GError **error)
{
  gboolean is_valid = TRUE;

  line->notes = rith_notes_new ();
  while (is_valid)
    {
      reader->at += strspn (reader->at, SEPARATORS);
      if (*reader->at != '\0')
        reader->item = reader->at;
      if (*reader->at == '\0' || *reader->at == ')')
        break;
      is_valid = read_item (reader, line, error);
    }
  is_valid = is_valid && close_line (reader, line, error);
  rith_notes_free (line->notes);
  return is_valid;
}

gboolean
rith_movetext_read (RithGame *game, const char *text, GError **error)
{
  g_autofree char *plain = make_plain (text);
  Reader reader = { .game = game, .item = plain, .at = plain };
  Line line = { .start = plain, .last = rith_game_get_root (game) };

  return read_line (&reader, &line, error);
}
