#include "app/learn/rith-learn-view.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-guide-page.h"
#include "app/learn/rith-lesson-list.h"
#include "app/learn/rith-lesson-page.h"
#include "app/learn/rith-set-page.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-frame.h"
#include "model/trial/rith-variant-figures.h"

struct _RithLearnView
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkStack *courses;
  RithGuidePage *guide;
  RithLessonPage *page;
  RithSetPage *set_page;
};

static const char *const course_names[] = { "lessons", "puzzles" };
static guint play_signal;

G_DEFINE_FINAL_TYPE (RithLearnView, rith_learn_view, ADW_TYPE_BIN)

static void
show_list (RithLearnView *self, RithCourseKind kind)
{
  if (kind == RITH_COURSE_SET)
    {
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->set_page));
      gtk_widget_grab_focus (GTK_WIDGET (self->set_page));
      return;
    }

  gtk_stack_set_visible_child_name (self->courses, course_names[kind]);
  gtk_stack_set_visible_child_name (self->pages, "lists");
  gtk_widget_child_focus (gtk_stack_get_visible_child (self->courses), GTK_DIR_TAB_FORWARD);
}

static void
open_lesson (RithLearnView *self, RithCourse course, guint index)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->page));
  rith_lesson_page_open (self->page, course, index);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithLearnView *self = RITH_LEARN_VIEW (widget);
  guint kind;
  guint index;

  g_variant_get (parameter, "(uu)", &kind, &index);
  open_lesson (self,
               kind == RITH_COURSE_SET ? rith_course_of_set (rith_set_page_get_set (self->set_page))
                                       : rith_course_built_in (kind),
               index);
}

static void
on_left (RithLearnView *self)
{
  show_list (self, rith_lesson_page_get_course (self->page).kind);
}

/* Whoever has come this far needs no welcome over the game. */
static void
play_first_level (RithLearnView *self, RithVariant *variant)
{
  g_autoptr (RithGame) game = rith_game_new (variant, NULL);

  g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
  rith_game_set_level (game, RITH_BLACK, 1);
  g_signal_emit (self, play_signal, 0, game);
}

static void
on_finished (RithLearnView *self)
{
  on_left (self);
  if (rith_lesson_page_get_course (self->page).kind == RITH_COURSE_LESSONS)
    play_first_level (self, rith_variant_get_standard ());
}

static void
on_guide_left (RithLearnView *self)
{
  show_list (self, RITH_COURSE_LESSONS);
}

static void
on_guide_finished (RithLearnView *self)
{
  on_guide_left (self);
  play_first_level (self, rith_variant_find_built_in (RITH_QUICK_VARIANT));
}

static void
rith_learn_view_class_init (RithLearnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, RITH_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "learn.open", "(uu)", open_action);

  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_GUIDE_PAGE);
  g_type_ensure (RITH_TYPE_LESSON_PAGE);
  g_type_ensure (RITH_TYPE_SET_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-learn-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, RithLearnView, courses);
  gtk_widget_class_bind_template_child (widget_class, RithLearnView, page);
  gtk_widget_class_bind_template_child (widget_class, RithLearnView, guide);
  gtk_widget_class_bind_template_child (widget_class, RithLearnView, set_page);
  gtk_widget_class_bind_template_callback (widget_class, on_guide_left);
  gtk_widget_class_bind_template_callback (widget_class, on_guide_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
}

static void
rith_learn_view_init (RithLearnView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_stack_add_titled (self->courses, rith_lesson_list_new (RITH_COURSE_LESSONS),
                        course_names[RITH_COURSE_LESSONS], _ ("Lessons"));
  gtk_stack_add_titled (self->courses, rith_lesson_list_new (RITH_COURSE_PUZZLES),
                        course_names[RITH_COURSE_PUZZLES], _ ("Puzzles"));
}

void
rith_learn_view_show_guide (RithLearnView *self)
{
  g_return_if_fail (RITH_IS_LEARN_VIEW (self));

  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->guide));
  rith_guide_page_start (self->guide);
}

void
rith_learn_view_show_lessons (RithLearnView *self)
{
  g_return_if_fail (RITH_IS_LEARN_VIEW (self));

  if (rith_course_count_done (rith_course_built_in (RITH_COURSE_LESSONS)) == 0)
    open_lesson (self, rith_course_built_in (RITH_COURSE_LESSONS), 0);
  else
    show_list (self, RITH_COURSE_LESSONS);
}

void
rith_learn_view_show_puzzles (RithLearnView *self)
{
  g_return_if_fail (RITH_IS_LEARN_VIEW (self));

  show_list (self, RITH_COURSE_PUZZLES);
}

void
rith_learn_view_show_set (RithLearnView *self, RithPuzzleSet *set, GFile *file, gboolean start)
{
  RithCourse course = rith_course_of_set (set);

  g_return_if_fail (RITH_IS_LEARN_VIEW (self));

  rith_set_page_show (self->set_page, set, file);
  if (start && (rith_puzzle_set_is_lesson (set) ||
                rith_course_count_done (course) < rith_course_get_length (course)))
    open_lesson (self, course, rith_course_find_next (course));
  else
    show_list (self, RITH_COURSE_SET);
}

RithLesson *
rith_learn_view_get_lesson (RithLearnView *self)
{
  g_return_val_if_fail (RITH_IS_LEARN_VIEW (self), NULL);

  if (gtk_stack_get_visible_child (self->pages) != GTK_WIDGET (self->page))
    return NULL;
  return rith_lesson_page_get_lesson (self->page);
}
