#include "draw/print/rith-print-tables.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "analysis/rith-captors.h"
#include "analysis/rith-catalogue.h"
#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/rith-pen.h"
#include "text/rith-goal.h"
#include "text/rith-words.h"

#define TABLE_SCALE 0.9
#define ROW_HEIGHT 12.5
#define FEWEST_ROWS 2
#define TERM_GAP 4.3
#define MAKERS_WIDTH 28

#define VICTIM_SIZE 23
#define VICTIM_WIDTH 34

static double
measure_term (void)
{
  g_autoptr (PangoLayout) widest =
      rith_type_set (RITH_STYLE_BODY, TABLE_SCALE, RITH_ANY_WIDTH, "888");

  return rith_type_measure (widest).width + TERM_GAP;
}

static void
draw_entry (cairo_t *cr, const RithEntry *entry, double term_width, double x, double y)
{
  const RithHarmony *harmony = &entry->series.harmony;

  for (guint i = 0; i < harmony->size; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", harmony->values[i]);
      g_autoptr (PangoLayout) layout =
          rith_type_set (RITH_STYLE_BODY, TABLE_SCALE, RITH_ANY_WIDTH, number);

      x += term_width;
      rith_type_show (cr, layout, x - rith_type_measure (layout).width, y);
    }
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    if (entry->sides & 1U << side)
      {
        rith_path_disc (cr, (RithPoint){ x + 7 + 7.5 * side, y + 5.3 }, 2.7);
        rith_art_fill (cr, side, 0.6);
      }
}

/* They are read down each column, and go on in a new block on each page. */
static void
add_entries (RithFlow *flow, const GPtrArray *entries, guint size)
{
  RithRect body = rith_pages_get_body (flow->pages);
  double term_width = measure_term ();
  guint columns = (guint) (flow->width / (size * term_width + MAKERS_WIDTH));
  double pitch = flow->width / columns;

  for (guint done = 0; done < entries->len;)
    {
      guint rows = (entries->len - done + columns - 1) / columns;
      guint fitting;
      RithRect room;

      rith_flow_need (flow, (rows < 2 * FEWEST_ROWS ? rows : FEWEST_ROWS) * ROW_HEIGHT + 1);
      fitting = (guint) ((body.y + body.height - flow->y - 0.5) / ROW_HEIGHT);
      if (fitting < rows)
        rows = MIN (fitting, rows - FEWEST_ROWS);
      room = rith_flow_take (flow, rows * ROW_HEIGHT);
      for (guint i = 0; i < rows * columns && done < entries->len; i++)
        {
          guint column = i / rows;
          double x = room.x + column * pitch;

          if (i % rows == 0 && column > 0)
            rith_art_line (flow->cr, (RithPoint){ x - 2, room.y },
                           (RithPoint){ x - 2, room.y + room.height }, 0.3, RITH_STROKE_SOLID);
          draw_entry (flow->cr, entries->pdata[done++], term_width, x,
                      room.y + i % rows * ROW_HEIGHT);
        }
    }
}

/* Where no harmony wins, the progressions are there to be studied. */
static gboolean
is_listed (const RithEntry *entry, const RithRules *rules)
{
  const RithHarmony *harmony = &entry->series.harmony;

  if (entry->sides == 0)
    return FALSE;
  if (harmony->size == 3)
    return rith_rules_lists (rules, RITH_REASON_MAGNA) || !rith_rules_lists_harmony (rules);
  return rith_reason_is_harmony (rith_harmony_listed_grade (harmony, rules)) &&
         rith_harmony_listed_grade (harmony, rules) != RITH_REASON_MAGNA;
}

static guint
add_kind (RithFlow *flow, const RithRules *rules, GArray *catalogue, RithKinds kinds)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autofree char *title = NULL;
  const RithHarmony *first;

  for (guint i = 0; i < catalogue->len; i++)
    {
      RithEntry *entry = &g_array_index (catalogue, RithEntry, i);

      if (entry->series.harmony.kinds == kinds && is_listed (entry, rules))
        g_ptr_array_add (entries, entry);
    }
  if (entries->len == 0)
    return 0;

  first = &((RithEntry *) entries->pdata[0])->series.harmony;
  title = g_strdup_printf ("%s · %s (%u)", rith_reason_title (rith_harmony_grade (first)),
                           rith_kinds_title (kinds), entries->len);
  rith_flow_skip (flow, 8);
  rith_flow_need (flow, 18 + 2 * FEWEST_ROWS * ROW_HEIGHT);
  rith_flow_write (flow, RITH_STYLE_STRONG, 0,
                   rith_rules_lists_harmony (rules) ? title : rith_kinds_title (kinds));
  rith_flow_skip (flow, 3);
  add_entries (flow, entries, first->size);
  return entries->len;
}

static void
add_harmonies (RithFlow *flow, const RithRules *rules, const RithPosition *start)
{
  /* The single kinds, the pairs, and all three. */
  static const guint order[] = { 1, 2, 4, 3, 5, 6, 7 };
  g_autofree RithValueIndex *value_index = g_new (RithValueIndex, 1);
  g_autoptr (GArray) catalogue = NULL;
  guint count = 0;

  rith_value_index_init (value_index, rules, start);
  catalogue = rith_catalogue_list (value_index, rules, &(RithCatalogueFilter){ 0 });
  rith_flow_write_chapter (flow, _ ("Harmonies"), 60);
  rith_flow_write (flow, RITH_STYLE_CAPTION, 0,
                   _ ("A white dot means that White can make it, and a black dot that Black can."));
  if (!rith_rules_lists_harmony (rules))
    rith_flow_write (flow, RITH_STYLE_CAPTION, 0, _ ("No harmony wins under these rules."));
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    count += add_kind (flow, rules, catalogue, order[i]);
  if (count == 0)
    rith_flow_write (flow, RITH_STYLE_BODY, 0, _ ("Neither side can make one with these pieces."));
}

/* The left side of its arithmetic. */
static char *
write_captor (const RithThreat *threat)
{
  g_autofree char *arithmetic = rith_threat_write_arithmetic (threat);
  GString *text = g_string_new (NULL);

  if (threat->kind == RITH_CAPTURE_PROGRESSION)
    /* Translators: two numbers. */
    g_string_printf (text, _ ("%u and %u"), threat->operands[0], threat->operands[1]);
  else if (threat->n_agents == 1 && threat->kind != RITH_CAPTURE_ASSAULT)
    g_string_printf (text, "%u", threat->operands[0]);
  else
    g_string_append_len (text, arithmetic, strstr (arithmetic, " =") - arithmetic);
  return g_string_free (text, FALSE);
}

/* A line for each kind of capture. An encounter that lands on a piece takes it whole, so it strikes
 * no face. */
static char *
write_captors (
    const RithRules *rules, const RithPosition *start, RithSide side, guint value, gboolean is_face)
{
  static const char *const kinds[] = { N_ ("Encounter"), N_ ("Ambush"), N_ ("Assault"),
                                       N_ ("Siege"),     N_ ("Power"),  N_ ("Progression") };
  g_autoptr (GArray) captors = rith_captors_list (
      rules, start, rith_set_union (start->army[side], start->hand[side]), value);
  GString *text = g_string_new (NULL);
  const RithThreat *last = NULL;

  for (guint i = 0; i < captors->len; i++)
    {
      const RithThreat *threat = &g_array_index (captors, RithCaptor, i).threat;
      g_autofree char *captor = write_captor (threat);

      if (is_face && threat->kind == RITH_CAPTURE_ENCOUNTER &&
          rules->encounter != RITH_ENCOUNTER_REACH)
        continue;
      if (last != NULL && last->kind == threat->kind)
        g_string_append_printf (text, ",\u2002%s", captor);
      else
        g_string_append_printf (text, "%s%s: %s", last != NULL ? "\n" : "", _ (kinds[threat->kind]),
                                captor);
      last = threat;
    }
  if (last == NULL)
    g_string_append (text, _ ("No number strikes it."));
  return g_string_free (text, FALSE);
}

static void
add_victim (RithFlow *flow,
            const RithRules *rules,
            const RithPosition *start,
            const RithPiece *victim,
            gboolean is_face)
{
  g_autofree char *captors =
      write_captors (rules, start, rith_side_other (victim->side), victim->value, is_face);
  g_autoptr (PangoLayout) text = rith_flow_set (flow, RITH_STYLE_BODY, VICTIM_WIDTH, captors);
  double height = rith_type_measure (text).height;
  double padding = fmax (0, VICTIM_SIZE - height) / 2;
  double size = is_face ? 0.8 * VICTIM_SIZE : VICTIM_SIZE;

  rith_flow_need (flow, CLAMP (height, VICTIM_SIZE, 150) + 6);
  rith_art_piece (flow->cr, victim,
                  rith_rect_around ((RithPoint){ flow->x + VICTIM_SIZE / 2.0 + (is_face ? 7 : 0),
                                                 flow->y + VICTIM_SIZE / 2.0 },
                                    size),
                  RITH_FINISH_PLAIN);
  flow->y += padding;
  rith_flow_add (flow, text, VICTIM_WIDTH);
  flow->y += padding + 2;
  rith_flow_rule (flow, 0.25);
  rith_flow_skip (flow, 3);
}

static void
add_victims (RithFlow *flow, const RithRules *rules, const RithPosition *start, RithSide side)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithSet army = rith_set_union (start->army[side], start->hand[side]);
  guint count = rith_position_sort_ids (start, rith_set_difference (army, start->pyramids), ids);

  rith_flow_write_chapter (
      flow, side == RITH_WHITE ? _ ("What Captures White") : _ ("What Captures Black"), 60);
  for (guint i = 0; i < count; i++)
    if (i == 0 || start->pieces[ids[i]].value != start->pieces[ids[i - 1]].value)
      add_victim (flow, rules, start, &start->pieces[ids[i]], FALSE);

  RITH_SET_FOREACH (id, rith_set_intersection (army, start->pyramids))
    {
      RithPiece pyramid = start->pieces[id];

      pyramid.in_use = 0;
      add_victim (flow, rules, start, &pyramid, FALSE);
      for (guint i = 0; i < pyramid.n_faces; i++)
        {
          RithPiece face = rith_piece_plain (side, pyramid.faces[i].shape, pyramid.faces[i].value);

          add_victim (flow, rules, start, &face, TRUE);
        }
    }
}

static void
add_captures (RithFlow *flow, const RithRules *rules, const RithPosition *start)
{
  const char *const notes[] = {
    _ ("Beside each number are the enemy’s numbers that strike it."),
    rith_set_is_empty (start->pyramids)
        ? NULL
        : _ ("A pyramid is followed by its faces, which both strike and are struck."),
    rules->assault != RITH_ASSAULT_OFF ? _ ("In an assault the second number is the distance.")
                                       : NULL,
    rules->encounter == RITH_ENCOUNTER_ANY ? _ ("An encounter takes any number.") : NULL,
    rules->siege != RITH_SIEGE_OFF ? _ ("A siege takes any number.") : NULL,
  };
  g_autoptr (GString) text = g_string_new (notes[0]);

  for (guint i = 1; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      g_string_append_printf (text, " %s", notes[i]);
  rith_flow_write_chapter (flow, _ ("Captures"), 200);
  rith_flow_write (flow, RITH_STYLE_CAPTION, 0, text->str);
  rith_flow_skip (flow, 8);

  rith_flow_divide (flow, 2);
  flow->scale = TABLE_SCALE;
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    add_victims (flow, rules, start, side);
}

void
rith_print_tables (RithPages *pages,
                   const char *name,
                   const RithRules *rules,
                   const RithPosition *start)
{
  RithFlow flow = rith_flow_start (pages);
  g_autofree char *goal = rith_goal_describe (rules);

  rith_flow_write_title (&flow, _ ("Tables"), name);
  rith_flow_write (&flow, RITH_STYLE_BODY, 0, goal);
  add_harmonies (&flow, rules, start);
  add_captures (&flow, rules, start);
}
