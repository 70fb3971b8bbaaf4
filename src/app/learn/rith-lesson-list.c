#include "app/learn/rith-lesson-list.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/board/rith-piece-view.h"
#include "app/widgets/rith-rows.h"
#include "text/rith-words.h"

#define ICON_SIZE 34
#define TILES_IN_A_ROW 4
#define THUMBNAIL_CELL 5

/* The row or tile of one lesson. */
typedef struct
{
  GtkWidget *widget;
  GtkWidget *tick;
} Entry;

struct _RithLessonList
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *description;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkButton *continue_button;
  GtkBox *chapters;

  RithPuzzleSet *set; /* or NULL */
  RithCourse course;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (RithLessonList, rith_lesson_list, ADW_TYPE_BIN)

static void
make_open (RithLessonList *self, gpointer actionable, guint index)
{
  gtk_actionable_set_action_target (actionable, "(uu)", self->course.kind, index);
  gtk_actionable_set_action_name (actionable, "learn.open");
}

static GtkWidget *
new_tick (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ "lesson-tick", NULL }, "valign", GTK_ALIGN_CENTER, NULL);
}

static Entry
add_row (GtkWidget *list, RithLesson *lesson)
{
  const RithPiece *hero = rith_position_piece_at (rith_lesson_get_position (lesson),
                                                  rith_lesson_get_solution (lesson)->from);
  Entry entry = { adw_action_row_new (), new_tick () };
  GtkWidget *icon = rith_piece_view_new (hero, ICON_SIZE);

  g_object_set (entry.widget, "use-markup", FALSE, "title",
                rith_lesson_get_text (lesson, RITH_LESSON_TEXT_NAME), "activatable", TRUE, NULL);
  /* Its empty subtitle would be read in place of its description. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (entry.widget),
                                 GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (ADW_ACTION_ROW (entry.widget), icon);
  adw_action_row_add_suffix (ADW_ACTION_ROW (entry.widget), entry.tick);
  gtk_list_box_append (GTK_LIST_BOX (list), entry.widget);
  return entry;
}

static Entry
add_tile (GtkWidget *flow, RithLesson *puzzle, guint index)
{
  const char *grade = rith_grade_title (rith_lesson_get_grade (puzzle));
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  /* Translators: a puzzle's number and its grade, such as "Easy". */
  g_autofree char *name = g_strdup_printf (_ ("Puzzle %u, %s"), index + 1, grade);
  Entry entry = { gtk_button_new (), new_tick () };
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (top), g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                               (const char *[]){ "title-3", NULL }, NULL));
  gtk_box_append (GTK_BOX (top), entry.tick);
  gtk_box_append (GTK_BOX (lines), top);
  gtk_box_append (GTK_BOX (lines), g_object_new (GTK_TYPE_LABEL, "label", grade, "css-classes",
                                                 (const char *[]){ "caption", NULL }, NULL));
  gtk_button_set_child (GTK_BUTTON (entry.widget), lines);
  gtk_widget_set_css_classes (entry.widget, (const char *[]){ "card", "puzzle-tile", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry.widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);

  gtk_flow_box_append (GTK_FLOW_BOX (flow), entry.widget);
  gtk_widget_set_focusable (gtk_widget_get_parent (entry.widget), FALSE);
  return entry;
}

/* Returns what holds the chapter's entries. */
static GtkWidget *
add_chapter (RithLessonList *self, const char *title, gboolean is_list)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  GtkWidget *holder;

  if (is_list)
    holder = g_object_new (GTK_TYPE_LIST_BOX, "css-classes", (const char *[]){ "boxed-list", NULL },
                           NULL);
  else
    holder = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", 2,
                           "max-children-per-line", TILES_IN_A_ROW, NULL);
  g_object_set (holder, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (holder), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title[0] != '\0' ? title : _ ("Puzzles"), -1);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), holder);
  gtk_box_append (self->chapters, group);
  return holder;
}

/* A chapter of one row, which leads elsewhere. */
static void
add_link (RithLessonList *self,
          const char *chapter,
          const char *title,
          const char *subtitle,
          const char *action)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable", TRUE, "action-name", action, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  gtk_list_box_append (GTK_LIST_BOX (add_chapter (self, chapter, TRUE)), row);
}

static void
fill (RithLessonList *self)
{
  const char *chapter = NULL;
  GtkWidget *holder = NULL;

  if (self->course.kind == RITH_COURSE_LESSONS)
    add_link (self, _ ("Learn by Playing"), _ ("Guided Game"),
              _ ("Win a first game on a small board, in six moves"), "win.show-guide");
  for (guint i = 0; i < rith_course_get_length (self->course); i++)
    {
      RithLesson *lesson = rith_course_get_lesson (self->course, i);
      Entry entry;

      if (g_strcmp0 (chapter, rith_lesson_get_text (lesson, RITH_LESSON_TEXT_CHAPTER)) != 0)
        {
          chapter = rith_lesson_get_text (lesson, RITH_LESSON_TEXT_CHAPTER);
          holder = add_chapter (self, chapter, self->course.kind == RITH_COURSE_LESSONS);
        }
      entry = self->course.kind == RITH_COURSE_LESSONS ? add_row (holder, lesson)
                                                       : add_tile (holder, lesson, i);
      make_open (self, entry.widget, i);
      g_array_append_val (self->entries, entry);
    }
  if (self->course.kind == RITH_COURSE_PUZZLES)
    add_link (self, _ ("Your Own"), _ ("Open a Set of Puzzles"),
              _ ("To start one, choose Make a Puzzle in the menu of Play or Design"), "win.open");
}

static GtkWidget *
new_remove_button (guint index)
{
  g_autofree char *label = g_strdup_printf (_ ("Remove Puzzle %u"), index + 1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", label,
                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  rith_widget_set_accessible_label (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "set.remove");
  return button;
}

static Entry
add_set_row (RithLessonList *self, GtkWidget *list, guint index)
{
  RithLesson *puzzle = rith_course_get_lesson (self->course, index);
  const RithPosition *position = rith_lesson_get_position (puzzle);
  const char *name = rith_lesson_get_text (puzzle, RITH_LESSON_TEXT_NAME);
  g_autofree char *question = rith_lesson_dup_question (puzzle);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, name[0] != '\0' ? name : question);
  Entry entry = {
    rith_row_new (ADW_TYPE_ACTION_ROW, title, rith_side_to_move_title (position->turn)), new_tick ()
  };
  GtkWidget *picture = rith_diagram_new (position, THUMBNAIL_CELL);

  g_object_set (entry.widget, "activatable", TRUE, "title-lines", 3, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (entry.widget),
                                 GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  rith_widget_set_accessible_label (picture, _ ("The puzzle’s position"));
  adw_action_row_add_prefix (ADW_ACTION_ROW (entry.widget), picture);
  adw_action_row_add_suffix (ADW_ACTION_ROW (entry.widget), entry.tick);
  if (!rith_puzzle_set_is_lesson (self->set))
    adw_action_row_add_suffix (ADW_ACTION_ROW (entry.widget), new_remove_button (index));
  gtk_list_box_append (GTK_LIST_BOX (list), entry.widget);
  return entry;
}

static void
fill_from_set (RithLessonList *self)
{
  const char *description = rith_puzzle_set_get_description (self->set);
  GtkWidget *list = NULL;

  gtk_label_set_text (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->description), description[0] != '\0');
  for (guint i = 0; i < rith_course_get_length (self->course); i++)
    {
      Entry entry;

      if (list == NULL)
        list = add_chapter (self, "", TRUE);
      entry = add_set_row (self, list, i);
      make_open (self, entry.widget, i);
      g_array_append_val (self->entries, entry);
    }
}

static void
show_summary (RithLessonList *self)
{
  gboolean lessons = self->course.kind == RITH_COURSE_LESSONS;
  guint length = rith_course_get_length (self->course);
  guint done = rith_course_count_done (self->course);
  g_autofree char *summary =
      g_strdup_printf (lessons ? g_dngettext (GETTEXT_PACKAGE, "%u of %u lesson done",
                                              "%u of %u lessons done", length)
                               : g_dngettext (GETTEXT_PACKAGE, "%u of %u puzzle solved",
                                              "%u of %u puzzles solved", length),
                       done, length);

  gtk_label_set_text (self->summary, length > 0 ? summary : _ ("This set has no puzzles"));
  gtk_widget_set_visible (GTK_WIDGET (self->continue_button), length > 0);
  gtk_progress_bar_set_fraction (self->progress, rith_course_get_progress (self->course));
  if (done == length)
    gtk_button_set_label (self->continue_button, _ ("_Start Again"));
  else
    gtk_button_set_label (self->continue_button, done == 0 ? _ ("_Start") : _ ("_Continue"));
  make_open (self, self->continue_button, rith_course_find_next (self->course));
}

static void
rith_lesson_list_map (GtkWidget *widget)
{
  RithLessonList *self = RITH_LESSON_LIST (widget);

  show_summary (self);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);
      gboolean done = rith_course_is_done (self->course, i);

      gtk_widget_set_visible (entry->tick, done);
      gtk_accessible_update_property (GTK_ACCESSIBLE (entry->widget),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      done ? C_ ("lesson or puzzle", "Done") : "", -1);
    }

  GTK_WIDGET_CLASS (rith_lesson_list_parent_class)->map (widget);
}

static void
rith_lesson_list_finalize (GObject *object)
{
  g_array_unref (RITH_LESSON_LIST (object)->entries);
  g_clear_object (&RITH_LESSON_LIST (object)->set);

  G_OBJECT_CLASS (rith_lesson_list_parent_class)->finalize (object);
}

static void
rith_lesson_list_class_init (RithLessonListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_lesson_list_finalize;
  widget_class->map = rith_lesson_list_map;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-lesson-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, title);
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, description);
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, summary);
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, progress);
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, continue_button);
  gtk_widget_class_bind_template_child (widget_class, RithLessonList, chapters);
}

static void
rith_lesson_list_init (RithLessonList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_lesson_list_new (RithCourseKind kind)
{
  RithLessonList *self = g_object_new (RITH_TYPE_LESSON_LIST, NULL);

  self->course = rith_course_built_in (kind);
  gtk_label_set_text (self->title, kind == RITH_COURSE_LESSONS ? _ ("Learn the Battle of Numbers")
                                                               : _ ("Find the Move"));
  fill (self);
  return GTK_WIDGET (self);
}

GtkWidget *
rith_lesson_list_new_for_set (RithPuzzleSet *set)
{
  RithLessonList *self = g_object_new (RITH_TYPE_LESSON_LIST, NULL);

  self->set = g_object_ref (set);
  self->course = rith_course_of_set (set);
  gtk_label_set_text (self->title, rith_puzzle_set_get_title (set));
  fill_from_set (self);
  return GTK_WIDGET (self);
}
