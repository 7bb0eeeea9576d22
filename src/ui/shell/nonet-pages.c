#include "config.h"

#include "ui/shell/nonet-pages.h"

#include <glib/gi18n.h>

#include "coach/nonet-explanation.h"
#include "coach/nonet-lesson.h"
#include "solver/nonet-technique.h"
#include "ui/daily/nonet-daily-page.h"
#include "ui/daily/nonet-day-summary.h"
#include "ui/editor/nonet-editor-page.h"
#include "ui/learn/nonet-learn-page.h"
#include "ui/learn/nonet-lesson-page.h"
#include "ui/learn/nonet-reference-page.h"
#include "ui/learn/nonet-technique-page.h"
#include "ui/open/nonet-collection-route.h"
#include "ui/play/nonet-continue-page.h"
#include "ui/play/nonet-play-page.h"
#include "ui/review/nonet-past-page.h"
#include "ui/review/nonet-review-page.h"
#include "ui/review/nonet-walkthrough-page.h"
#include "ui/statistics/nonet-statistics-page.h"
#include "ui/widgets/nonet-dates.h"

#if HAVE_ONLINE
#include "ui/account/nonet-account-page.h"
#include "ui/account/nonet-join-question.h"
#include "ui/account/nonet-sign-in-page.h"
#include "ui/account/nonet-trust-prompt.h"
#include "ui/friends/nonet-battle-route.h"
#include "ui/friends/nonet-friend-list-page.h"
#include "ui/friends/nonet-friends-page.h"
#include "ui/friends/nonet-friendships.h"
#include "ui/friends/nonet-hosting.h"
#include "ui/leaderboards/nonet-leaderboard-page.h"
#include "ui/leaderboards/nonet-ranked-play.h"
#endif

typedef struct
{
  const char *name;
  /* A page that shows a puzzle has the property "game", for Print and Share. */
  GtkWidget *(*make) (const NonetServices *services);
  /* NULL for a page that "win.show-page" may not lead to. */
  const char *title;
  /* A page with an icon is a tab. */
  const char *icon;
  /* Whether "win.show-page" leads to it now; by default, always. */
  gboolean (*is_offered) (const NonetServices *services);
  /* Makes an object that lives as long as the window, for work that goes on without the page. */
  GObject *(*start) (const NonetServices *services);
} Page;

#if HAVE_ONLINE
static gboolean
is_signed_in (const NonetServices *services)
{
  return nonet_account_is_signed_in (services->account);
}

static gboolean
is_signed_out (const NonetServices *services)
{
  return !is_signed_in (services);
}
#endif

static const Page pages[] = {
  { "play", nonet_play_page_new, NC_ ("page", "Play"), "nonet-play-symbolic" },
  { "daily", nonet_daily_page_new, NC_ ("page", "Daily"), "nonet-daily-symbolic" },
  { "learn", nonet_learn_page_new, NC_ ("page", "Learn"), "nonet-learn-symbolic" },
  { "continue", nonet_continue_page_new, NC_ ("page", "Continue") },
  { "deleted", nonet_continue_page_new_deleted, NC_ ("page", "Recently Deleted") },
  { "statistics", nonet_statistics_page_new, NC_ ("page", "Statistics") },
  { "editor", nonet_editor_page_new, NC_ ("page", "Enter a Puzzle") },
  { "past-games", nonet_past_page_new, NC_ ("page", "Past Games") },
  { "review", nonet_review_page_new },
  { "walkthrough", nonet_walkthrough_page_new },
  { "lesson", nonet_lesson_page_new },
  { "reference", nonet_reference_page_new, NC_ ("page", "All Techniques") },
  { "technique", nonet_technique_page_new },
  { "collection", .start = nonet_collection_route_new },
#if HAVE_ONLINE
  { "friends", nonet_friends_page_new, NC_ ("page", "Friends"), "nonet-friends-symbolic",
    .start = nonet_battle_route_new },
  { "hosting", .start = nonet_hosting_new },
  { "trust", .start = nonet_trust_prompt_new },
  { "friend-list", nonet_friend_list_page_new, NC_ ("page", "Friend List"), NULL, is_signed_in,
    nonet_friendships_new },
  { "sign-in", nonet_sign_in_page_new, NC_ ("page", "Sign In"), NULL, is_signed_out },
  { "account", nonet_account_page_new, NC_ ("page", "Account"), NULL, is_signed_in,
    nonet_join_question_new },
  { "leaderboards", nonet_leaderboard_page_new, NC_ ("page", "Leaderboards"), NULL, is_signed_in },
  { "ranked", nonet_ranked_page_new, .start = nonet_ranked_play_new },
#endif
};

static const Page *
find_page (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return &pages[i];

  return NULL;
}

static const char *
get_title (const Page *page)
{
  return g_dpgettext2 (NULL, "page", page->title);
}

static GtkWidget *
make_page (const char *name, gpointer services)
{
  return find_page (name)->make (services);
}

static void
show_page (NonetServices *services, const char *name)
{
  const Page *page = find_page (name);

  if (page == NULL || page->title == NULL ||
      (page->is_offered != NULL && !page->is_offered (services)))
    return;

  if (page->icon != NULL)
    nonet_navigator_show_tab (services->navigator, name);
  else
    nonet_navigator_push (services->navigator, name, get_title (page));
}

/* A daily stage is played on the board's page, but as a step down from the Daily page. */
static void
on_game_replaced (NonetServices *services)
{
  const NonetGameState *state = nonet_game_get_state (nonet_session_get_game (services->session));
  g_autofree char *date = NULL;
  g_autofree char *title = NULL;

  if (!nonet_game_state_is_daily (state))
    {
      if (nonet_navigator_is_on (services->navigator, "play"))
        nonet_navigator_show_tab (services->navigator, "play");
      return;
    }

  /* Translators: a day and month, in the format of g_date_time_format() */
  /* xgettext:no-c-format */
  date = nonet_dates_format (state->day, _ ("%b %-e"));

  if (nonet_game_state_counts (state, nonet_day_get_today ()))
    /* Translators: the title of a daily puzzle; %s is its date */
    title = g_strdup_printf (_ ("Daily, %s"), date);
  else
    /* Translators: the title of a daily puzzle that does not count; %s is its date */
    title = g_strdup_printf (_ ("Practice, %s"), date);

  nonet_navigator_show_below (services->navigator, "daily", "play", title);
}

/* After a look at the Daily page, the stage is still what the next launch returns to. */
static void
on_moved (NonetServices *services)
{
  if (nonet_navigator_get_title (services->navigator) != NULL)
    return;

  nonet_session_leave_daily (services->session);
  if (!nonet_navigator_is_on (services->navigator, "daily"))
    nonet_store_clear_last_stage (nonet_session_get_store (services->session));
}

static void
on_day_complete (NonetServices *services)
{
  nonet_navigator_show_tab (services->navigator, "daily");
}

static void
on_show_page (GSimpleAction *action, GVariant *parameter, gpointer services)
{
  show_page (services, g_variant_get_string (parameter, NULL));
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetNavigator *navigator = ((NonetServices *)user_data)->navigator;

  nonet_review_page_load (NONET_REVIEW_PAGE (nonet_navigator_get_page (navigator, "review")),
                          g_variant_get_string (parameter, NULL));
  /* Translators: a noun; the page that lists the moves of a past game */
  nonet_navigator_push (navigator, "review", C_ ("page", "Review"));
}

/* Only a review leads to a solution, so no game that is still being played can. */
static void
on_walk_through (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetNavigator *navigator = ((NonetServices *)user_data)->navigator;
  GtkWidget *page = nonet_navigator_get_shown (navigator);
  const NonetReview *review =
      NONET_IS_REVIEW_PAGE (page) ? nonet_review_page_get_review (NONET_REVIEW_PAGE (page)) : NULL;

  if (review == NULL)
    return;

  nonet_navigator_push (navigator, "walkthrough", C_ ("page", "Solution"));
  nonet_walkthrough_page_start (NONET_WALKTHROUGH_PAGE (nonet_navigator_get_shown (navigator)),
                                review->puzzle, review->solution);
}

static void
on_unplayable (NonetServices *services, NonetPuzzle *puzzle)
{
  show_page (services, "editor");
  nonet_editor_page_load (
      NONET_EDITOR_PAGE (nonet_navigator_get_page (services->navigator, "editor")), puzzle);
}

static void
on_picture_opened (NonetServices *services, const NonetPicture *picture)
{
  show_page (services, "editor");
  nonet_editor_page_load_picture (
      NONET_EDITOR_PAGE (nonet_navigator_get_page (services->navigator, "editor")), picture);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer services)
{
  show_page (services, "editor");
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  nonet_navigator_go_back (((NonetServices *)user_data)->navigator);
}

static void
on_play_stage (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  int day;
  int stage;

  g_variant_get (parameter, "(ii)", &day, &stage);
  nonet_session_play_stage (((NonetServices *)user_data)->session, day, stage);
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetServices *services = user_data;

  nonet_day_summary_copy (GTK_WIDGET (services->window),
                          nonet_session_get_results (services->session),
                          g_variant_get_int32 (parameter));
}

static void
on_continue_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetServices *services = user_data;

  nonet_navigator_show_tab (services->navigator, "play");
  nonet_session_continue (services->session, g_variant_get_string (parameter, NULL));
}

static void
on_lesson (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetServices *services = user_data;
  const NonetLesson *lesson = nonet_lesson_find (g_variant_get_string (parameter, NULL));

  if (lesson == NULL)
    return;

  nonet_navigator_push (services->navigator, "lesson", nonet_lesson_get_title (lesson));
  nonet_lesson_page_start (
      NONET_LESSON_PAGE (nonet_navigator_get_page (services->navigator, "lesson")), lesson);
}

static void
on_practise (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetServices *services = user_data;
  g_autofree char *title = NULL;
  NonetTechnique technique;

  if (!nonet_technique_from_id (g_variant_get_string (parameter, NULL), &technique) ||
      !nonet_technique_is_taught (technique))
    return;

  /* Translators: a page's title; %s is a technique, such as "X-Wing" */
  title = g_strdup_printf (_ ("Practice: %s"), nonet_coach_get_name (technique));
  nonet_navigator_push (services->navigator, "lesson", title);
  nonet_lesson_page_practise (
      NONET_LESSON_PAGE (nonet_navigator_get_page (services->navigator, "lesson")), technique);
}

static void
on_reference (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetServices *services = user_data;
  NonetTechnique technique;

  if (!nonet_technique_from_id (g_variant_get_string (parameter, NULL), &technique) ||
      !nonet_technique_is_taught (technique))
    {
      show_page (services, "reference");
      return;
    }

  nonet_navigator_push (services->navigator, "technique", nonet_coach_get_name (technique));
  nonet_technique_page_show (
      NONET_TECHNIQUE_PAGE (nonet_navigator_get_page (services->navigator, "technique")),
      technique);
}

GPtrArray *
nonet_pages_start (NonetServices *services)
{
  static const GActionEntry actions[] = {
    { "show-page", on_show_page, "s" },
    { "back", on_back },
    { "edit", on_edit },
    { "review", on_review, "s" },
    { "walk-through", on_walk_through },
    { "play-stage", on_play_stage, "(ii)" },
    { "copy-result", on_copy_result, "i" },
    { "continue-game", on_continue_game, "s" },
    { "lesson", on_lesson, "s" },
    { "practise", on_practise, "s" },
    { "reference", on_reference, "s" },
  };
  GPtrArray *controllers = g_ptr_array_new_with_free_func (g_object_unref);

  g_action_map_add_action_entries (G_ACTION_MAP (services->window), actions, G_N_ELEMENTS (actions),
                                   services);
  nonet_navigator_set_factory (services->navigator, make_page, services);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].icon != NULL)
      nonet_navigator_add_tab (services->navigator, pages[i].name, get_title (&pages[i]),
                               pages[i].icon);

  nonet_navigator_show_tab (services->navigator, pages[0].name);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (pages[i].start != NULL)
      g_ptr_array_add (controllers, pages[i].start (services));

  g_signal_connect_swapped (services->navigator, "moved", G_CALLBACK (on_moved), services);
  g_signal_connect_swapped (services->session, "notify::game", G_CALLBACK (on_game_replaced),
                            services);
  g_signal_connect_swapped (services->session, "unplayable", G_CALLBACK (on_unplayable), services);
  g_signal_connect_swapped (services->session, "picture-opened", G_CALLBACK (on_picture_opened),
                            services);
  g_signal_connect_swapped (services->session, "day-complete", G_CALLBACK (on_day_complete),
                            services);

  return controllers;
}

void
nonet_pages_stop (NonetServices *services, GPtrArray *controllers)
{
  g_signal_handlers_disconnect_by_data (services->navigator, services);
  g_signal_handlers_disconnect_by_data (services->session, services);
  g_ptr_array_unref (controllers);
}
