#include "app/study/rith-study-view.h"

#include "app/study/rith-army-table.h"
#include "app/study/rith-catalogue-page.h"
#include "app/study/rith-numbers-page.h"
#include "app/widgets/rith-frame.h"

struct _RithStudyView
{
  AdwBin parent_instance;

  RithNumbersPage *numbers;
  RithCataloguePage *catalogue;
};

G_DEFINE_FINAL_TYPE (RithStudyView, rith_study_view, ADW_TYPE_BIN)

static gboolean
rith_study_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RITH_STUDY_VIEW (widget)->numbers));
}

static void
rith_study_view_class_init (RithStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rith_study_view_grab_focus;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.show-play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.show-play",
                                       NULL);

  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_ARMY_TABLE);
  g_type_ensure (RITH_TYPE_CATALOGUE_PAGE);
  g_type_ensure (RITH_TYPE_NUMBERS_PAGE);
  gtk_widget_class_set_css_name (widget_class, "studyview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/rith-study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, numbers);
  gtk_widget_class_bind_template_child (widget_class, RithStudyView, catalogue);
}

static void
rith_study_view_init (RithStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_study_view_new (void)
{
  return g_object_new (RITH_TYPE_STUDY_VIEW, NULL);
}

void
rith_study_view_set_game (RithStudyView *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_STUDY_VIEW (self) && RITH_IS_GAME (game));

  rith_numbers_page_set_game (self->numbers, game);
  rith_catalogue_page_set_game (self->catalogue, game);
}
