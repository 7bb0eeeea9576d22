#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "engine/play.h"
#include "store/data-folder.h"
#include "support/speak.h"
#include "support/wait.h"
#include "ui/display.h"
#include "ui/shell/nonet-window.h"
#include "ui/widgets/nonet-board-view.h"
#include "ui/widgets/nonet-language.h"

#define RESOURCES "/app/nonet/Nonet/"
#define PHONE_WIDTH 360

static void
drop_widget (GtkWidget *widget)
{
  g_object_ref_sink (widget);

  if (GTK_IS_WINDOW (widget))
    gtk_window_destroy (GTK_WINDOW (widget));

  g_object_add_weak_pointer (G_OBJECT (widget), (gpointer *)&widget);
  g_object_unref (widget);
  g_assert_null (widget);
}

/* A window picks its layout only when it is shown. A popover is measured without its shadow. */
static void
assert_fits_a_phone (GtkWidget *widget)
{
  int width;

  if (GTK_IS_WINDOW (widget))
    return;

  if (GTK_IS_POPOVER (widget))
    widget = gtk_widget_get_first_child (widget);

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_test_message ("%d pixels wide", width);
  g_assert_cmpint (width, <=, PHONE_WIDTH);
}

static void
load_interface (const char *path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GRegex) template = g_regex_new ("<template class=\"(\\w+)\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GError) error = NULL;

  if (g_regex_match (template, g_bytes_get_data (bytes, NULL), 0, &match))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      GType type = gtk_builder_get_type_from_name (builder, name);
      GtkWidget *widget;

      g_assert_cmpstr (g_type_name (type), ==, name);
      widget = g_object_new (type, NULL);
      assert_fits_a_phone (widget);
      drop_widget (widget);
      return;
    }

  gtk_builder_add_from_resource (builder, path, &error);
  g_assert_no_error (error);
}

static void
on_parsing_error (GtkCssProvider *provider, GtkCssSection *section, const GError *error)
{
  g_error ("%s: %s", gtk_css_section_to_string (section), error->message);
}

static void
load_style (const char *path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  g_signal_connect (provider, "parsing-error", G_CALLBACK (on_parsing_error), NULL);
  gtk_css_provider_load_from_resource (provider, path);
}

/* Returns how many resources have @suffix. */
static int
load_all (const char *suffix, void (*load) (const char *path))
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  int count = 0;

  g_ptr_array_add (paths, g_strdup (RESOURCES));

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_auto (GStrv) children = g_resources_enumerate_children (path, 0, NULL);

      for (int child = 0; children != NULL && children[child] != NULL; child++)
        g_ptr_array_add (paths, g_strconcat (path, children[child], NULL));

      if (g_str_has_suffix (path, suffix))
        {
          g_test_message ("%s", path);
          load (path);
          count++;
        }
    }

  return count;
}

static void
test_interfaces (gconstpointer language)
{
  GdkDisplay *display = gdk_display_get_default ();
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, RESOURCES "style.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  speak (language);
  g_assert_cmpint (g_str_equal (_ ("Main Menu"), "Main Menu"), ==, g_str_equal (language, "en"));
  g_assert_cmpint (load_all (".ui", load_interface), >, 0);
  speak ("en");
  gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (style));
}

static void
test_styles (void)
{
  g_assert_cmpint (load_all (".css", load_style), >, 0);
}

/* Data on an object is freed when it is finalized, while a weak reference ends at its disposal. */
static void
count_finalizing (gpointer object, int *count)
{
  g_object_set_data_full (object, "finalized", count, (GDestroyNotify)count_call);
}

static void
test_all_is_finalized (void)
{
  NonetSession *session = nonet_session_new (get_data_folder (), NONET_CATEGORY_DEFAULT);
  NonetStore *store = nonet_session_get_store (session);
  NonetGame *game = nonet_store_add (store, sample_state_new (NONET_MODE_KILLER));
  g_autoptr (NonetLearning) learning = nonet_learning_new (get_data_folder ());
  GtkWindow *window = GTK_WINDOW (nonet_window_new (NULL, session, learning));
  GtkWidget *board;
  int finalized = 0;

  nonet_store_set_last_played (store, game);
  gtk_window_present (window);
  nonet_session_resume (session);
  wait_until (nonet_game_is_running (game));

  g_action_group_activate_action (G_ACTION_GROUP (window), "digit", g_variant_new_int32 (2));
  g_assert_cmpint (nonet_game_get_board (game)->digits[0], ==, 2);

  board = gtk_widget_get_ancestor (gtk_window_get_focus (window), NONET_TYPE_BOARD_VIEW);
  count_finalizing (board, &finalized);
  count_finalizing (window, &finalized);
  gtk_window_destroy (window);
  nonet_session_close (session);
  settle ();

  g_assert_cmpint (finalized, ==, 2);
  g_assert_finalize_object (session);

  /* A worker may hold the store, and so the game, for a moment yet. */
  count_finalizing (game, &finalized);
  g_object_unref (game);
  wait_until (g_atomic_int_get (&finalized) >= 3);
}

int
main (int argc, char **argv)
{
  init_test_with_display (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);

  for (const NonetLanguage *language = nonet_language_get_all (); language->id != NULL; language++)
    {
      g_autofree char *path = g_strconcat ("/templates/interfaces/", language->id, NULL);

      g_test_add_data_func (path, language->id, test_interfaces);
    }

  g_test_add_func ("/templates/styles", test_styles);
  g_test_add_func ("/templates/all-is-finalized", test_all_is_finalized);

  return g_test_run ();
}
