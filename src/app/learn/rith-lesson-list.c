#include "app/learn/rith-lesson-list.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"

#define ICON_SIZE 34
#define TILES_IN_A_ROW 4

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
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkButton *continue_button;
  GtkBox *chapters;

  RithCourse course;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (RithLessonList, rith_lesson_list, ADW_TYPE_BIN)

static void
make_open (RithLessonList *self, gpointer actionable, guint index)
{
  gtk_actionable_set_action_target (actionable, "(uu)", self->course, index);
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
add_chapter (RithLessonList *self, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  GtkWidget *holder;

  if (self->course == RITH_COURSE_LESSONS)
    holder = g_object_new (GTK_TYPE_LIST_BOX, "css-classes", (const char *[]){ "boxed-list", NULL },
                           NULL);
  else
    holder = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", 2,
                           "max-children-per-line", TILES_IN_A_ROW, NULL);
  g_object_set (holder, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (holder), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), holder);
  gtk_box_append (self->chapters, group);
  return holder;
}

/* It stands before the first chapter, and can always be played again. */
static void
add_guide_row (RithLessonList *self)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Guided Game"), "subtitle",
                                 _ ("Win a first game on a small board, in six moves"),
                                 "activatable", TRUE, "action-name", "win.show-guide", NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  gtk_list_box_append (GTK_LIST_BOX (add_chapter (self, _ ("Learn by Playing"))), row);
}

static void
fill (RithLessonList *self)
{
  const char *chapter = NULL;
  GtkWidget *holder = NULL;

  if (self->course == RITH_COURSE_LESSONS)
    add_guide_row (self);
  for (guint i = 0; i < rith_course_get_length (self->course); i++)
    {
      RithLesson *lesson = rith_course_get_lesson (self->course, i);
      Entry entry;

      if (g_strcmp0 (chapter, rith_lesson_get_text (lesson, RITH_LESSON_TEXT_CHAPTER)) != 0)
        {
          chapter = rith_lesson_get_text (lesson, RITH_LESSON_TEXT_CHAPTER);
          holder = add_chapter (self, chapter);
        }
      entry = self->course == RITH_COURSE_LESSONS ? add_row (holder, lesson)
                                                  : add_tile (holder, lesson, i);
      make_open (self, entry.widget, i);
      g_array_append_val (self->entries, entry);
    }
}

static void
show_summary (RithLessonList *self)
{
  gboolean lessons = self->course == RITH_COURSE_LESSONS;
  guint length = rith_course_get_length (self->course);
  guint done = rith_course_count_done (self->course);
  g_autofree char *summary =
      g_strdup_printf (lessons ? g_dngettext (GETTEXT_PACKAGE, "%u of %u lesson done",
                                              "%u of %u lessons done", length)
                               : g_dngettext (GETTEXT_PACKAGE, "%u of %u puzzle solved",
                                              "%u of %u puzzles solved", length),
                       done, length);

  gtk_label_set_text (self->title,
                      lessons ? _ ("Learn the Battle of Numbers") : _ ("Find the Move"));
  gtk_label_set_text (self->summary, summary);
  gtk_progress_bar_set_fraction (self->progress, (double) done / length);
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
rith_lesson_list_new (RithCourse course)
{
  RithLessonList *self = g_object_new (RITH_TYPE_LESSON_LIST, NULL);

  self->course = course;
  fill (self);
  return GTK_WIDGET (self);
}
