#include "model/format/rith-note-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-typed.h"

#define COMMAND_START "[%"
#define ARROWS "cal"
#define SQUARES "csl"
#define CLOCK "clk"
#define LINE_NOTE "linenote"

#define MOST_HOURS 1000000

/* By RithMarkColor. */
static const char color_letters[] = "GRYB";

/* After a backslash, each letter stands for the character at its place in the second list. */
static const char escape_letters[] = "snrtf\\{}[]";
static const char escaped[] = " \n\r\t\f\\{}[]";

RithNotes *
rith_notes_new (void)
{
  RithNotes *notes = g_new0 (RithNotes, 1);

  notes->note = g_string_new (NULL);
  notes->line_note = g_string_new (NULL);
  notes->commands = g_string_new (NULL);
  notes->marks = g_array_new (FALSE, FALSE, sizeof (RithNodeMark));
  notes->clock = RITH_NO_CLOCK;
  return notes;
}

void
rith_notes_free (RithNotes *notes)
{
  g_string_free (notes->note, TRUE);
  g_string_free (notes->line_note, TRUE);
  g_string_free (notes->commands, TRUE);
  g_array_unref (notes->marks);
  g_free (notes);
}

RithAnnotation
rith_notes_get_annotation (const RithNotes *notes)
{
  return (RithAnnotation){
    .note = notes->note->str,
    .line_note = notes->line_note->str,
    .judgement = notes->judgement,
    .marks = (gconstpointer) notes->marks->data,
    .n_marks = notes->marks->len,
    .clock = notes->clock,
    .commands = notes->commands->str,
  };
}

/* The first @sign that no backslash escapes, or else the end of @text. */
static const char *
find_sign (const char *text, const char *sign)
{
  gsize length = strlen (sign);

  while (*text != '\0' && strncmp (text, sign, length) != 0)
    text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
  return text;
}

const char *
rith_note_find_end (const char *text)
{
  return find_sign (text, "}");
}

static GString *
start_part (GString *text)
{
  return text->len > 0 ? g_string_append_c (text, ' ') : text;
}

/* Reading */

static gboolean
read_prose (GString *prose, const char *start, const char *end, GError **error)
{
  g_autofree char *text = g_strstrip (g_strndup (start, (gsize) (end - start)));

  if (text[0] != '\0')
    start_part (prose);
  for (const char *at = text; *at != '\0'; at++)
    {
      const char *letter = *at == '\\' && at[1] != '\0' ? strchr (escape_letters, at[1]) : NULL;

      if (*at != '\\')
        g_string_append_c (prose, *at);
      else if (letter == NULL)
        return rith_fail (error, RITH_ERROR_INVALID, _ ("A backslash must be written twice"));
      else
        {
          g_string_append_c (prose, escaped[letter - escape_letters]);
          at++;
        }
    }
  return TRUE;
}

/* Takes a letter and the digits after it. */
static RithSquare
scan_square (const char **cursor)
{
  gsize length = g_ascii_isalpha (**cursor) ? 1 + strspn (*cursor + 1, "0123456789") : 0;
  g_autofree char *name = g_strndup (*cursor, length);

  *cursor += length;
  return rith_square_parse (name);
}

static gboolean
parse_mark (const char *text, gboolean is_arrow, RithNodeMark *mark)
{
  const char *color = strchr (color_letters, g_ascii_toupper (*text++));

  if (color == NULL)
    return FALSE;
  mark->color = (RithMarkColor) (color - color_letters);
  mark->from = scan_square (&text);
  mark->to = is_arrow ? scan_square (&text) : mark->from;
  return mark->from != RITH_NO_SQUARE && mark->to != RITH_NO_SQUARE && *text == '\0';
}

static gboolean
read_marks (GArray *marks, const char *text, gboolean are_arrows, GError **error)
{
  g_auto (RithItems) items = rith_items (text);
  RithNodeMark mark;

  while (rith_items_next (&items))
    {
      if (!parse_mark (items.item, are_arrows, &mark))
        return rith_fail (error, RITH_ERROR_INVALID,
                          _ ("A mark is G, R, Y or B and its squares, like Ga6a9 for an arrow or "
                             "Rb13 for a square"));
      g_array_append_val (marks, mark);
    }
  return TRUE;
}

static gboolean
read_clock (gint64 *clock, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 4);
  char *rest = NULL;
  double seconds = g_strv_length (parts) == 3 ? g_ascii_strtod (parts[2], &rest) : -1;
  int hours;
  int minutes;

  if (rest == NULL || rest == parts[2] || *rest != '\0' || !(seconds >= 0 && seconds < 60) ||
      !rith_number_parse (parts[0], 0, MOST_HOURS, &hours, NULL) ||
      !rith_number_parse (parts[1], 0, 59, &minutes, NULL))
    return rith_fail (error, RITH_ERROR_INVALID, _ ("A clock reading is written like 0:04:58"));

  /* Half a microsecond makes up for a fraction that binary holds as slightly less. */
  *clock = ((gint64) hours * 60 + minutes) * 60000 + (gint64) (seconds * 1000 + 0.0005);
  return TRUE;
}

/* @start is at its “[%”, and @end at its “]”. */
static gboolean
read_command (RithNotes *notes, const char *start, const char *end, GError **error)
{
  const char *first = start + strlen (COMMAND_START);
  const char *rest = first;
  g_autofree char *name = NULL;
  g_autofree char *plain = NULL;

  while (g_ascii_isalnum (*rest) || *rest == '_' || *rest == '-')
    rest++;
  name = g_ascii_strdown (first, rest - first);
  plain = rith_typed_to_plain (rest, end - rest);

  if (g_str_equal (name, ARROWS) || g_str_equal (name, SQUARES))
    return read_marks (notes->marks, plain, g_str_equal (name, ARROWS), error);
  if (g_str_equal (name, CLOCK))
    return read_clock (&notes->clock, plain, error);
  if (g_str_equal (name, LINE_NOTE))
    return read_prose (notes->line_note, rest, end, error);

  g_string_append_len (start_part (notes->commands), start, end + 1 - start);
  return TRUE;
}

gboolean
rith_notes_read (RithNotes *notes, const char *text, gboolean is_on_line, GError **error)
{
  GString *prose = is_on_line ? notes->line_note : notes->note;

  while (*text != '\0')
    {
      const char *start = find_sign (text, COMMAND_START);
      const char *end = find_sign (start, "]");

      /* A “[%” that nothing closes is prose. */
      if (*end == '\0')
        return read_prose (prose, text, end, error);
      if (!read_prose (prose, text, start, error) || !read_command (notes, start, end, error))
        return FALSE;
      text = end + 1;
    }
  return TRUE;
}

/* Writing */

static gboolean
needs_escape (const char *prose, const char *at, gboolean in_command)
{
  if (*at == ' ')
    return at == prose || at[1] == '\0';
  if (*at == '[')
    return at[1] == '%';
  return *at == ']' ? in_command : strchr (escaped, *at) != NULL;
}

static void
write_prose (GString *text, const char *prose, gboolean in_command)
{
  for (const char *at = prose; *at != '\0'; at++)
    if (needs_escape (prose, at, in_command))
      g_string_append_c (g_string_append_c (text, '\\'),
                         escape_letters[strchr (escaped, *at) - escaped]);
    else
      g_string_append_c (text, *at);
}

static gboolean
is_arrow (const RithNodeMark *mark)
{
  return mark->from != mark->to;
}

/* A command for each run of one kind, so that the marks keep their order. */
static void
write_marks (GString *text, const RithNodeMark *marks, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      gboolean arrow = is_arrow (&marks[i]);

      if (i == 0 || is_arrow (&marks[i - 1]) != arrow)
        g_string_append_printf (start_part (text), "%s%s ", COMMAND_START,
                                arrow ? ARROWS : SQUARES);
      g_string_append_printf (text, "%c%s%s%c", color_letters[marks[i].color],
                              rith_square_name (marks[i].from),
                              arrow ? rith_square_name (marks[i].to) : "",
                              i + 1 < count && is_arrow (&marks[i + 1]) == arrow ? ',' : ']');
    }
}

static void
write_clock (GString *text, gint64 clock)
{
  g_string_append_printf (start_part (text), "%s%s %d:%02d:%02d", COMMAND_START, CLOCK,
                          (int) (clock / 3600000), (int) (clock / 60000 % 60),
                          (int) (clock / 1000 % 60));
  if (clock % 1000 != 0)
    g_string_append_printf (text, ".%03d", (int) (clock % 1000));
  g_string_append_c (text, ']');
}

static char *
enclose (GString *text)
{
  if (text->len > 0)
    g_string_append_c (g_string_prepend_c (text, '{'), '}');
  return g_string_free (text, FALSE);
}

char *
rith_note_write (const RithAnnotation *annotation, gboolean starts_line)
{
  GString *text = g_string_new (NULL);

  write_prose (text, annotation->note, FALSE);
  write_marks (text, annotation->marks, annotation->n_marks);
  if (annotation->clock >= 0)
    write_clock (text, annotation->clock);
  if (!starts_line && annotation->line_note[0] != '\0')
    {
      g_string_append (start_part (text), COMMAND_START LINE_NOTE " ");
      write_prose (text, annotation->line_note, TRUE);
      g_string_append_c (text, ']');
    }
  if (annotation->commands[0] != '\0')
    g_string_append (start_part (text), annotation->commands);
  return enclose (text);
}

char *
rith_note_write_prose (const char *prose)
{
  GString *text = g_string_new (NULL);

  write_prose (text, prose, FALSE);
  return enclose (text);
}
