#include "app/study/rith-study-view.h"

#include "app/study/rith-army-table.h"
#include "app/study/rith-catalogue-page.h"
#include "app/study/rith-numbers-page.h"
#include "app/study/rith-timeline-page.h"
#include "app/widgets/rith-frame.h"

struct _RithStudyView
{
  AdwBin parent_instance;

  GtkStack *pages;
  RithTimelinePage *timeline;
  RithNumbersPage *numbers;
  RithCataloguePage *catalogue;

  RithSession *session;
};

G_DEFINE_FINAL_TYPE (RithStudyView, rith_study_view, ADW_TYPE_BIN)

/* The captures that it offers are those of the position that the timeline was left at. */
static void
update_numbers (RithStudyView *self)
{
  if (self->session != NULL)
    rith_numbers_page_set_game (self->numbers, rith_session_get_game (self->session),
                                rith_session_get_node (self->session));
}

static void
rith_study_view_dispose (GObject *object)
{
  g_clear_object (&RITH_STUDY_VIEW (object)->session);

  G_OBJECT_CLASS (rith_study_view_parent_class)->dispose (object);
}

static gboolean
rith_study_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (RITH_STUDY_VIEW (widget)->pages));
}

static void
rith_study_view_class_init (RithStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_study_view_dispose;
  widget_class->grab_focus = rith_study_view_grab_focus;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.show-play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.show-play",
                                       NULL);

  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_ARMY_TABLE);
  g_type_ensure (RITH_TYPE_CATALOGUE_PAGE);
  g_type_ensure (RITH_TYPE_NUMBERS_PAGE);
  g_type_ensure (RITH_TYPE_TIMELINE_PAGE);
  gtk_widget_class_set_css_name (widget_class, "studyview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/rith-study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, pages);
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, timeline);
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, numbers);
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, catalogue);
}

static void
rith_study_view_init (RithStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->numbers, "map", G_CALLBACK (update_numbers), self);
}

void
rith_study_view_set_session (RithStudyView *self, RithSession *session, gboolean flipped)
{
  g_return_if_fail (RITH_IS_STUDY_VIEW (self) && RITH_IS_SESSION (session));

  g_set_object (&self->session, session);
  rith_timeline_page_set_session (self->timeline, session, flipped);
  rith_catalogue_page_set_game (self->catalogue, rith_session_get_game (session));
}
