#include "draw/print/rith-print-rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/print/rith-print-diagram.h"
#include "draw/rith-example-marks.h"
#include "teach/rith-reference.h"
#include "text/rith-goal.h"

#define MOST_PAGES 2

/* In characters. A longer one is cut short, so that it cannot crowd out the rules. */
#define LONGEST_NAME 120

#define CELL 19
#define TERM 22
#define GAP 9
#define CAPTION_GAP 3
#define NARROWEST_FIGURE 76

/* In characters. */
#define SHORT_CAPTION 45

/* An article of no more lines than this stays with its figure. */
#define SHORT_ARTICLE 5

/* A lone figure stands beside its article if it takes no more than this part of the column. */
#define BESIDE 0.56

/* The first of these that fits is printed. */
static const struct
{
  double scale;
  guint most_figures; /* for an article */
} fits[] = { { 1, 4 },    { 0.94, 4 }, { 0.88, 3 }, { 0.88, 2 }, { 0.88, 1 },
             { 0.82, 1 }, { 0.76, 1 }, { 0.7, 1 },  { 0.7, 0 } };

/* An example with its caption: a diagram, or a row of pieces where their places do not matter. */
typedef struct
{
  const RithRules *rules;
  const RithExample *example;
  RithPosition position;
  RithMarks *marks;
  RithPrintDiagram diagram;
  gboolean is_row;
  RithRect picture;
  PangoLayout *caption;
  double width, height;
} Figure;

static void
figure_free (gpointer data)
{
  Figure *figure = data;

  rith_marks_unref (figure->marks);
  g_object_unref (figure->caption);
  g_free (figure);
}

static void
plan_diagram (Figure *figure, const RithFlow *flow)
{
  const RithExample *example = figure->example;
  const RithReport *report = example->report;
  gboolean is_start = example->type == RITH_EXAMPLE_POSITION;
  RithPrintDiagram *diagram = &figure->diagram;

  rith_example_mark (figure->rules, example, &figure->position, figure->marks);
  if (report != NULL)
    rith_marks_add_arrow (figure->marks, &report->move);

  *diagram = (RithPrintDiagram){ &figure->position, figure->marks, .cell = CELL * flow->scale };
  if (example->type == RITH_EXAMPLE_MOVES)
    diagram->cell *= 0.7;
  if (!is_start)
    diagram->crop = rith_crop_around (rith_set_union (rith_position_occupied (&figure->position),
                                                      rith_marks_get_extent (figure->marks)),
                                      0);

  /* The caption of a ransom names a square. */
  diagram->coordinates =
      is_start || (report != NULL && rith_report_get_n_captures (report) > 0 &&
                   rith_report_get_capture (report, 0)->fate == RITH_FATE_RANSOMED);
  rith_print_diagram_fit (diagram, flow->width);
}

static void
plan_caption (Figure *figure, const RithFlow *flow)
{
  const RithExample *example = figure->example;
  gboolean is_start = example->type == RITH_EXAMPLE_POSITION;
  g_autofree char *rest = is_start ? rith_print_diagram_describe (&example->position, NULL) : NULL;
  g_autofree char *caption = g_strchomp (g_strjoin ("\n", example->caption, rest, NULL));
  double least =
      g_utf8_strlen (caption, -1) > SHORT_CAPTION ? (flow->width - GAP) / 2 : NARROWEST_FIGURE;
  double height;

  figure->width = is_start || figure->is_row ? flow->width : fmax (figure->picture.width, least);
  figure->caption =
      rith_type_set (RITH_STYLE_CAPTION, flow->scale,
                     figure->width - (figure->is_row ? figure->picture.width + GAP : 0), caption);
  pango_layout_set_alignment (figure->caption,
                              figure->is_row ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  height = rith_type_measure (figure->caption).height;
  figure->height =
      figure->is_row ? fmax (TERM, height) : figure->picture.height + CAPTION_GAP + height;
}

static Figure *
figure_new (const RithFlow *flow, const RithRules *rules, const RithExample *example)
{
  Figure *figure = g_new0 (Figure, 1);

  figure->rules = rules;
  figure->example = example;
  figure->marks = rith_marks_new ();
  figure->is_row = example->type == RITH_EXAMPLE_HARMONY && rules->harmony != RITH_POOL_BOARD;
  plan_diagram (figure, flow);
  figure->picture = figure->is_row ? (RithRect){ 0, 0, example->outcome.harmony.size * TERM, TERM }
                                   : rith_print_diagram_measure (&figure->diagram);
  plan_caption (figure, flow);
  return figure;
}

static void
draw_figure (cairo_t *cr, const Figure *figure, double x, double y)
{
  const RithOutcome *outcome = &figure->example->outcome;

  if (!figure->is_row)
    {
      rith_print_diagram_draw (cr, &figure->diagram,
                               x + (figure->width - figure->picture.width) / 2, y);
      rith_type_show (cr, figure->caption, x, y + figure->picture.height + CAPTION_GAP);
      return;
    }
  for (guint i = 0; i < outcome->harmony.size; i++)
    {
      RithPiece piece =
          rith_rules_piece_as_shown (figure->rules, &figure->position.pieces[outcome->terms[i]]);

      rith_art_piece (cr, &piece, (RithRect){ x + i * TERM, y, TERM - 2, TERM - 2 },
                      RITH_FINISH_PLAIN);
    }
  rith_type_show (cr, figure->caption, x + figure->picture.width + GAP, y);
}

/* Adds as many of the figures from @first on as fit side by side, and returns the next. */
static guint
add_row (RithFlow *flow, const GPtrArray *figures, guint first)
{
  double width = -GAP;
  double height = 0;
  guint end = first;
  RithRect room;

  for (; end < figures->len; end++)
    {
      const Figure *figure = figures->pdata[end];

      if (end > first && width + GAP + figure->width > flow->width)
        break;
      width += GAP + figure->width;
      height = fmax (height, figure->height);
    }

  rith_flow_skip (flow, 4);
  room = rith_flow_take (flow, height);
  room.x += (room.width - width) / 2;
  for (guint i = first; i < end; i++)
    {
      const Figure *figure = figures->pdata[i];

      draw_figure (flow->cr, figure, room.x, room.y);
      room.x += figure->width + GAP;
    }
  return end;
}

/* The title runs into the text. */
static PangoLayout *
set_article (const RithFlow *flow, const RithArticle *article, double indent)
{
  g_autofree char *title =
      article->title != NULL ? g_strconcat (article->title, ". ", NULL) : g_strdup ("");
  g_autofree char *text = g_strconcat (title, article->text->str, NULL);
  PangoLayout *layout = rith_flow_set (flow, RITH_STYLE_BODY, indent, text);

  rith_type_embolden (layout, strlen (title));
  return layout;
}

/* The text goes on at full width once it has passed the figure. */
static void
add_beside (RithFlow *flow, const RithArticle *article, const Figure *figure)
{
  g_autoptr (PangoLayout) text = set_article (flow, article, figure->width + GAP);
  int count = pango_layout_get_line_count (text);
  double pitch = rith_type_measure (text).height / count;
  int beside = (int) ceil ((figure->height + CAPTION_GAP) / pitch);
  g_autofree char *all = g_strdup (pango_layout_get_text (text));
  int split = beside < count ? pango_layout_get_line_readonly (text, beside)->start_index
                             : (int) strlen (all);
  RithRect room = rith_flow_take (flow, beside < count ? beside * pitch
                                                       : fmax (figure->height + 2, count * pitch));

  pango_layout_set_text (text, all, split);
  rith_type_show (flow->cr, text, room.x, room.y);
  draw_figure (flow->cr, figure, room.x + room.width - figure->width, room.y + 2);
  rith_flow_write (flow, RITH_STYLE_BODY, 0, all + split);
}

static void
add_article (RithFlow *flow, const RithRules *rules, const RithArticle *article, guint most_figures)
{
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func (figure_free);
  g_autoptr (PangoLayout) text = NULL;
  const Figure *first;

  for (guint i = 0; i < MIN (article->examples->len, most_figures); i++)
    g_ptr_array_add (figures, figure_new (flow, rules, article->examples->pdata[i]));
  first = figures->len > 0 ? figures->pdata[0] : NULL;

  if (first != NULL && figures->len == 1 && first->width <= BESIDE * flow->width)
    add_beside (flow, article, first);
  else
    {
      text = set_article (flow, article, 0);
      if (first != NULL && pango_layout_get_line_count (text) <= SHORT_ARTICLE)
        rith_flow_need (flow, rith_type_measure (text).height + first->height + GAP);
      rith_flow_add (flow, text, 0);
      for (guint next = 0; next < figures->len;)
        next = add_row (flow, figures, next);
    }
  rith_flow_skip (flow, 5);
}

static void
write_head (RithFlow *flow, const char *name, const RithRules *rules)
{
  g_autofree char *goal = rith_goal_describe (rules);
  g_autofree char *beginning =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_NAME));
  g_autofree char *shown = g_strconcat (beginning, g_str_equal (beginning, name) ? "" : "…", NULL);

  rith_flow_write_title (flow, _ ("The Rules of Rithmomachia"), g_strdelimit (shown, "\n\r", ' '));
  rith_flow_write (flow, RITH_STYLE_LEAD, 0, goal);
  rith_flow_skip (flow, 3);
  rith_flow_write (flow, RITH_STYLE_CAPTION, 0,
                   _ ("In the diagrams, a solid arrow is the move, a dotted one is the attack, and "
                      "the piece in a heavy frame is struck."));
  rith_flow_skip (flow, 10);
}

/* The sheet is for playing from: it has no history, and no word of pyramids where there are none.
 */
static GPtrArray *
list_articles (const RithRules *rules, const RithPosition *start)
{
  GPtrArray *articles = rith_reference_write (rules, start);

  for (guint i = articles->len; i > 0; i--)
    {
      const RithArticle *article = articles->pdata[i - 1];
      gboolean of_pyramids = g_strcmp0 (article->title, _ ("Pyramids")) == 0 ||
                             g_strcmp0 (article->title, _ ("Striking a Pyramid")) == 0;

      if (g_str_equal (article->chapter, _ ("History")) ||
          (of_pyramids && rith_set_is_empty (start->pyramids)))
        g_ptr_array_remove_index (articles, i - 1);
    }
  return articles;
}

static void
write_rules (RithPages *pages,
             const char *name,
             const RithRules *rules,
             const GPtrArray *articles,
             guint fit)
{
  RithFlow flow = rith_flow_start (pages);
  const char *chapter = "";

  write_head (&flow, name, rules);
  rith_flow_divide (&flow, 2);
  flow.scale = fits[fit].scale;
  for (guint i = 0; i < articles->len; i++)
    {
      const RithArticle *article = articles->pdata[i];

      if (!g_str_equal (article->chapter, chapter))
        rith_flow_write_chapter (&flow, article->chapter, 45);
      chapter = article->chapter;
      add_article (&flow, rules, article, fits[fit].most_figures);
    }
}

void
rith_print_rules (RithPages *pages,
                  const char *name,
                  const RithRules *rules,
                  const RithPosition *start)
{
  g_autoptr (GPtrArray) articles = list_articles (rules, start);

  for (guint fit = 0;
       fit < G_N_ELEMENTS (fits) && (fit == 0 || rith_pages_count (pages) > MOST_PAGES); fit++)
    {
      rith_pages_clear (pages);
      write_rules (pages, name, rules, articles, fit);
    }
}
