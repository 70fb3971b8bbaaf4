#include "app/learn/rith-rules-window.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-difference-label.h"
#include "app/learn/rith-example-view.h"
#include "app/study/rith-goal-view.h"
#include "app/widgets/rith-dialogs.h"
#include "teach/rith-reference.h"

struct _RithRulesWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkScrolledWindow *scroller;
  GtkBox *chapters;
  GMenu *contents;
};

G_DEFINE_FINAL_TYPE (RithRulesWindow, rith_rules_window, ADW_TYPE_WINDOW)

static void
add_text (GtkBox *box, const char *text, const char *style)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                                     (const char *[]){ style, NULL }, NULL));
}

static GtkBox *
add_box (GtkBox *parent, const char *style)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (box, style);
  gtk_box_append (parent, box);
  return GTK_BOX (box);
}

static GtkBox *
add_chapter (RithRulesWindow *self, const char *title)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (title, NULL);
  GtkBox *chapter = add_box (self->chapters, "rules-chapter");

  g_menu_item_set_action_and_target (item, "rules.go-to", "i",
                                     g_menu_model_get_n_items (G_MENU_MODEL (self->contents)));
  g_menu_append_item (self->contents, item);
  add_text (chapter, title, "title-2");
  return chapter;
}

static void
add_article (GtkBox *chapter, const RithRules *rules, const RithArticle *article)
{
  GtkBox *box = add_box (chapter, "rules-article");

  if (article->title != NULL)
    {
      gtk_widget_add_css_class (GTK_WIDGET (box), "card");
      add_text (box, article->title, "title-4");
    }
  add_text (box, article->text->str, "body");
  for (guint i = 0; i < article->examples->len; i++)
    gtk_box_append (box, rith_example_view_new (rules, g_ptr_array_index (article->examples, i)));
}

static void
add_goal (GtkBox *chapter, const RithRules *rules)
{
  GtkBox *box = add_box (chapter, "rules-article");

  gtk_widget_add_css_class (GTK_WIDGET (box), "card");
  add_text (box, _ ("The Goal"), "title-4");
  gtk_box_append (box, rith_goal_view_new (rules));
}

static void
add_differences (GtkBox *chapter, const RithRules *rules, const RithPosition *start)
{
  RithVariant *standard = rith_variant_get_standard ();
  g_autoptr (GArray) differences = rith_differences_list (
      rules, start, rith_variant_get_rules (standard), rith_variant_get_start (standard));
  GtkBox *box;

  if (differences->len == 0)
    return;

  box = add_box (chapter, "rules-article");
  gtk_widget_add_css_class (GTK_WIDGET (box), "card");
  add_text (box, _ ("What Differs from Standard"), "title-4");
  for (guint i = 0; i < differences->len; i++)
    gtk_box_append (box,
                    rith_difference_label_new (&g_array_index (differences, RithDifference, i)));
}

static void
fill (RithRulesWindow *self, RithVariant *variant, const RithPosition *start)
{
  const RithRules *rules = rith_variant_get_rules (variant);
  const char *description = rith_document_get_description (RITH_DOCUMENT (variant));
  g_autoptr (GPtrArray) articles = rith_reference_write (rules, start);
  const char *title = NULL;
  GtkBox *chapter = NULL;

  adw_window_title_set_subtitle (self->heading, rith_variant_get_title (variant));
  for (guint i = 0; i < articles->len; i++)
    {
      const RithArticle *article = g_ptr_array_index (articles, i);

      if (g_strcmp0 (title, article->chapter) != 0)
        {
          title = article->chapter;
          chapter = add_chapter (self, title);
        }
      if (i == 0)
        {
          add_goal (chapter, rules);
          add_differences (chapter, rules, start);
        }
      add_article (chapter, rules, article);
      if (i == 0 && description[0] != '\0')
        {
          GtkBox *note = add_box (chapter, "rules-article");

          gtk_widget_add_css_class (GTK_WIDGET (note), "card");
          add_text (note, rith_variant_get_title (variant), "title-4");
          add_text (note, description, "body");
        }
    }
}

static void
go_to_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithRulesWindow *self = RITH_RULES_WINDOW (widget);
  GtkWidget *chapter = gtk_widget_get_first_child (GTK_WIDGET (self->chapters));
  graphene_rect_t bounds;

  for (int i = g_variant_get_int32 (parameter); i > 0; i--)
    chapter = gtk_widget_get_next_sibling (chapter);
  if (gtk_widget_compute_bounds (chapter, GTK_WIDGET (self->chapters), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

static void
rith_rules_window_class_init (RithRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "rules.go-to", "i", go_to_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/learn/rith-rules-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RithRulesWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, RithRulesWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, RithRulesWindow, chapters);
  gtk_widget_class_bind_template_child (widget_class, RithRulesWindow, contents);
}

static void
rith_rules_window_init (RithRulesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
close_others (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (RITH_IS_RULES_WINDOW (link->data) && gtk_window_get_transient_for (link->data) == parent)
      {
        gtk_window_destroy (link->data);
        return;
      }
}

void
rith_rules_window_present (GtkWindow *parent, RithVariant *variant, const RithPosition *start)
{
  RithRulesWindow *self;

  g_return_if_fail (GTK_IS_WINDOW (parent) && RITH_IS_VARIANT (variant));

  close_others (parent);
  self = g_object_new (RITH_TYPE_RULES_WINDOW, "transient-for", parent, NULL);
  fill (self, variant, start);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->scroller));
  rith_present_dialog (GTK_WINDOW (self));
}
