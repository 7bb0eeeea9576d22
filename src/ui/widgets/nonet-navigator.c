#include "config.h"

#include "ui/widgets/nonet-navigator.h"

#include "ui/compat/nonet-screen-reader.h"

typedef struct
{
  const char *page; /* interned */
  char *title;      /* NULL for a tab */
} Place;

struct _NonetNavigator
{
  AdwBin parent_instance;

  AdwViewStack *stack; /* of an AdwBin for each page */
  GArray *trail;       /* of Place: a tab, then each step down from it */
  NonetPageFactory factory;
  gpointer factory_data;
};

G_DEFINE_FINAL_TYPE (NonetNavigator, nonet_navigator, ADW_TYPE_BIN)

static guint moved_signal;

static void
place_clear (gpointer data)
{
  g_free (((Place *)data)->title);
}

static const Place *
get_place (NonetNavigator *self)
{
  return &g_array_index (self->trail, Place, self->trail->len - 1);
}

static void
add_place (NonetNavigator *self, const char *page, const char *title)
{
  Place place = { g_intern_string (page), g_strdup (title) };

  g_array_append_val (self->trail, place);
}

/* A page may choose its focus as it is mapped, and the stack would then move that on by one. */
static void
switch_to (NonetNavigator *self, GtkWidget *page)
{
  GtkRoot *root = gtk_widget_get_root (page);
  gboolean leaving_focus = adw_view_stack_get_visible_child (self->stack) != page &&
                           gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) != NULL;

  if (leaving_focus)
    gtk_root_set_focus (root, NULL);

  adw_view_stack_set_visible_child (self->stack, page);

  if (leaving_focus && gtk_root_get_focus (root) == NULL)
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static AdwBin *
get_holder (NonetNavigator *self, const char *name)
{
  if (adw_view_stack_get_child_by_name (self->stack, name) == NULL)
    adw_view_stack_add_named (self->stack, adw_bin_new (), name);

  return ADW_BIN (adw_view_stack_get_child_by_name (self->stack, name));
}

/* A screen reader would name only the control that takes the focus, if any does. */
static void
announce_place (NonetNavigator *self, GtkWidget *holder)
{
  const char *title = get_place (self)->title;

  if (title == NULL)
    title = adw_view_stack_page_get_title (adw_view_stack_get_page (self->stack, holder));

  nonet_compat_announce (GTK_WIDGET (self), title);
}

static void
show_place (NonetNavigator *self)
{
  GtkWidget *holder = gtk_widget_get_parent (nonet_navigator_get_shown (self));

  if (adw_view_stack_get_visible_child (self->stack) != holder)
    announce_place (self, holder);

  switch_to (self, holder);
  g_signal_emit (self, moved_signal, 0);
}

/* The view switchers change the stack directly, so the trail must follow. */
static void
on_visible_child_changed (NonetNavigator *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  if (name != NULL && self->trail->len > 0 && !nonet_navigator_is_on (self, name))
    nonet_navigator_show_tab (self, name);
}

static void
nonet_navigator_dispose (GObject *object)
{
  NonetNavigator *self = NONET_NAVIGATOR (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), self);

  g_clear_pointer (&self->trail, g_array_unref);

  G_OBJECT_CLASS (nonet_navigator_parent_class)->dispose (object);
}

static void
nonet_navigator_class_init (NonetNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nonet_navigator_dispose;

  moved_signal = g_signal_new ("moved", NONET_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
nonet_navigator_init (NonetNavigator *self)
{
  self->trail = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->trail, place_clear);

  self->stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "pages");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  g_signal_connect_swapped (self->stack, "notify::visible-child",
                            G_CALLBACK (on_visible_child_changed), self);
}

void
nonet_navigator_set_factory (NonetNavigator *self, NonetPageFactory factory, gpointer data)
{
  self->factory = factory;
  self->factory_data = data;
}

void
nonet_navigator_add_tab (NonetNavigator *self,
                         const char *tab,
                         const char *title,
                         const char *icon_name)
{
  adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), tab, title, icon_name);
}

AdwViewStack *
nonet_navigator_get_stack (NonetNavigator *self)
{
  return self->stack;
}

void
nonet_navigator_set_needs_attention (NonetNavigator *self, const char *tab, gboolean needed)
{
  adw_view_stack_page_set_needs_attention (
      adw_view_stack_get_page (self->stack, GTK_WIDGET (get_holder (self, tab))), needed);
}

GtkWidget *
nonet_navigator_get_page (NonetNavigator *self, const char *name)
{
  AdwBin *holder = get_holder (self, name);

  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, self->factory (name, self->factory_data));

  return adw_bin_get_child (holder);
}

void
nonet_navigator_replace_page (NonetNavigator *self, const char *name, GtkWidget *page)
{
  adw_bin_set_child (get_holder (self, name), page);
}

GtkWidget *
nonet_navigator_get_shown (NonetNavigator *self)
{
  return nonet_navigator_get_page (self, get_place (self)->page);
}

const char *
nonet_navigator_get_title (NonetNavigator *self)
{
  return get_place (self)->title;
}

gboolean
nonet_navigator_is_on (NonetNavigator *self, const char *page)
{
  g_return_val_if_fail (NONET_IS_NAVIGATOR (self), FALSE);

  return g_str_equal (get_place (self)->page, page);
}

void
nonet_navigator_show_tab (NonetNavigator *self, const char *tab)
{
  g_array_set_size (self->trail, 0);
  add_place (self, tab, NULL);
  show_place (self);
}

void
nonet_navigator_push (NonetNavigator *self, const char *page, const char *title)
{
  g_return_if_fail (NONET_IS_NAVIGATOR (self));

  /* There is one of each page, so Back could not show what it held before. */
  for (guint i = 1; i < self->trail->len; i++)
    if (g_str_equal (g_array_index (self->trail, Place, i).page, page))
      g_array_set_size (self->trail, i);

  add_place (self, page, title);
  show_place (self);
}

void
nonet_navigator_show_below (NonetNavigator *self,
                            const char *tab,
                            const char *page,
                            const char *title)
{
  g_return_if_fail (NONET_IS_NAVIGATOR (self));

  g_array_set_size (self->trail, 0);
  add_place (self, tab, NULL);
  add_place (self, page, title);
  show_place (self);
}

void
nonet_navigator_go_back (NonetNavigator *self)
{
  g_return_if_fail (NONET_IS_NAVIGATOR (self));

  if (self->trail->len == 1)
    return;

  g_array_set_size (self->trail, self->trail->len - 1);
  show_place (self);
}
