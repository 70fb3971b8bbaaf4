/* Debian's libraries have no frame pointers, so a suppression by name could not tell their blocks
 * from the program's. */

#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT */

#include "monkey/rith-toolkit-leaks.h"

#include <adwaita.h>
#include <dlfcn.h>

#include "support/rith-test-leaks.h"

/* GTK 4.8 on X11 loses the last drop that a window took, when that window is closed. */
static void
on_drop_constructed (GObject *drop)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_ignore_object (drop);
#endif
  G_OBJECT_CLASS (g_type_class_peek (G_TYPE_OBJECT))->constructed (drop);
}

void
rith_avoid_toolkit_leaks (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  GdkDisplay *display = gdk_display_get_default ();

  G_OBJECT_CLASS (g_type_class_ref (GDK_TYPE_DROP))->constructed = on_drop_constructed;

  /* GTK 4.8 loses a task each time that an empty clipboard is read. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (display), "1=wC2");

  /* It also loses an angle in each frame in which an expander row's arrow turns. */
  gtk_css_provider_load_from_data (style, ".expander-row-arrow { transition: none; }", -1);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_USER);
}

#ifdef __SANITIZE_ADDRESS__

/* GLib 2.74 abandons its first table of quarks, on purpose, once that is full. */
static void
before_libraries (void)
{
  rith_test_ignore_leaks (TRUE);
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*const preinit) (void) = before_libraries;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  rith_test_ignore_leaks (FALSE);
}

/* GTK 4.8 now and then loses an event, or a node of a frame. The only nodes that the program keeps
 * are cairo nodes, and those still count. By name, since the types may not be registered yet. */
static gboolean
may_be_lost_by_gtk (GType type)
{
  const char *family = g_type_name (G_TYPE_FUNDAMENTAL (type));

  return g_str_equal (family, "GdkEvent") || (g_str_equal (family, "GskRenderNode") &&
                                              !g_str_equal (g_type_name (type), "GskCairoNode"));
}

/* This takes the place of GObject's function for GTK. */
GTypeInstance *
g_type_create_instance (GType type)
{
  static GTypeInstance *(*create) (GType type);
  GTypeInstance *instance;

  if (create == NULL)
    create = dlsym (RTLD_NEXT, "g_type_create_instance");
  instance = create (type);
  if (may_be_lost_by_gtk (type))
    __lsan_ignore_object (instance);
  return instance;
}

/* libadwaita 1.2 loses its own widgets' animations. The board's is checked by widget tests. */
void
adw_animation_play (AdwAnimation *animation)
{
  void (*play) (AdwAnimation * animation) = dlsym (RTLD_NEXT, "adw_animation_play");

  __lsan_ignore_object (animation);
  play (animation);
}

/* It also loses a copy of this name whenever its About window is scrolled. */
void
gtk_stack_set_visible_child_name (GtkStack *stack, const char *name)
{
  void (*set) (GtkStack * stack, const char *name) =
      dlsym (RTLD_NEXT, "gtk_stack_set_visible_child_name");

  if (ADW_IS_ABOUT_WINDOW (gtk_widget_get_root (GTK_WIDGET (stack))))
    __lsan_ignore_object (name);
  set (stack, name);
}

#endif
