#include "config.h"

#include "engine/play.h"
#include "store/data-folder.h"
#include "ui/display.h"
#include "ui/play/nonet-continue-page.h"
#include "ui/statistics/nonet-statistics-page.h"
#include "ui/widgets/nonet-focus.h"

#define N_SAVES 230

static gpointer
get_child (GtkWidget *page, const char *id)
{
  return gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), id);
}

static GtkWindow *
show (GtkWidget *page)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, NULL);

  gtk_window_present (window);
  wait_until (gtk_widget_get_mapped (page));

  return window;
}

static void
add_win (NonetResults *results, const char *owner, int seconds)
{
  NonetResult win = { .ended = 1800000000,
                      .time = (gint64)seconds * 1000,
                      .category = NONET_CATEGORY_DEFAULT,
                      .won = TRUE,
                      .day = NONET_NO_DAY };

  g_snprintf (win.id, sizeof win.id, "%036d", seconds);
  nonet_results_set_owner (results, owner);
  nonet_results_add (results, &win);
}

static void
test_statistics_follow_the_account (void)
{
  g_autoptr (NonetSession) session = nonet_session_new (get_data_folder (), NONET_CATEGORY_DEFAULT);
  NonetResults *results = nonet_session_get_results (session);
  GtkWidget *page = nonet_statistics_page_new (&(NonetServices){ .session = session });
  GtkLabel *summary = get_child (page, "summary");
  GtkWindow *window = show (page);

  wait_until (nonet_results_is_loaded (results));
  add_win (results, "ada", 61);
  add_win (results, "bo", 122);
  g_assert_cmpstr (gtk_label_get_text (summary), ==, "Your first win took 02:02.");

  /* Each has as many results as the other. */
  nonet_results_set_owner (results, "ada");
  g_assert_cmpstr (gtk_label_get_text (summary), ==, "Your first win took 01:01.");

  gtk_window_destroy (window);
  nonet_session_close (session);
}

static void
write_saves (void)
{
  g_autofree char *folder = g_build_filename (get_scratch (), "games", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));

  for (int i = 0; i < N_SAVES; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%024d.json", folder, i);

      g_assert_true (g_file_set_contents_full (path, "{}", -1, 0, 0600, NULL));
    }
}

static void
test_a_long_continue_list_comes_in_parts (void)
{
  g_autoptr (NonetSession) session = NULL;
  GtkWidget *page;
  GtkWindow *window;
  GListModel *games;

  write_saves ();
  session = nonet_session_new (get_data_folder (), NONET_CATEGORY_DEFAULT);
  page = nonet_continue_page_new (&(NonetServices){ .session = session });
  games = G_LIST_MODEL (gtk_list_view_get_model (get_child (page, "list")));
  window = show (page);

  wait_until (g_list_model_get_n_items (games) > 0);
  g_assert_cmpuint (g_list_model_get_n_items (games), <, 50);

  /* Leaving half way adds no game twice. */
  gtk_widget_set_visible (page, FALSE);
  gtk_widget_set_visible (page, TRUE);
  wait_until (g_list_model_get_n_items (games) >= N_SAVES);
  g_assert_cmpuint (g_list_model_get_n_items (games), ==, N_SAVES);

  gtk_window_destroy (window);
  nonet_session_close (session);
}

static void
test_the_last_page_keeps_the_focus (void)
{
  GtkWidget *previous = gtk_button_new ();
  GtkWidget *next = gtk_button_new ();
  GtkWindow *window =
      show (g_object_new (GTK_TYPE_PANED, "start-child", previous, "end-child", next, NULL));

  gtk_widget_grab_focus (next);
  nonet_focus_enable_pair (previous, TRUE, next, TRUE);
  g_assert_true (gtk_widget_is_focus (next));
  nonet_focus_enable_pair (previous, TRUE, next, FALSE);
  g_assert_true (gtk_widget_is_focus (previous));
  nonet_focus_enable_pair (previous, FALSE, next, TRUE);
  g_assert_true (gtk_widget_is_focus (next));

  gtk_window_destroy (window);
}

static void
test_the_icon_needs_no_installing (void)
{
  /* GTK 4.24 never frees another theme that has been read. */
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) folders = gtk_icon_theme_get_search_path (theme);

  gtk_icon_theme_set_search_path (theme, (const char *[]){ NULL });
  gtk_icon_theme_add_resource_path (theme, "/app/nonet/Nonet/icons");
  g_assert_true (gtk_icon_theme_has_icon (theme, APP_ID));
  gtk_icon_theme_set_search_path (theme, (const char *const *)folders);
}

int
main (int argc, char **argv)
{
  init_test_with_display (&argc, &argv);

  g_test_add_func ("/pages/statistics-follow-the-account", test_statistics_follow_the_account);
  g_test_add_func ("/pages/a-long-continue-list-comes-in-parts",
                   test_a_long_continue_list_comes_in_parts);
  g_test_add_func ("/pages/the-last-page-keeps-the-focus", test_the_last_page_keeps_the_focus);
  g_test_add_func ("/pages/the-icon-needs-no-installing", test_the_icon_needs_no_installing);

  return g_test_run ();
}
