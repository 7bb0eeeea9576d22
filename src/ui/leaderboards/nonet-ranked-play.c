#include "config.h"

#include "ui/leaderboards/nonet-ranked-play.h"

#include <glib/gi18n.h>

#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/game/nonet-game-view.h"
#include "ui/leaderboards/nonet-leaderboard-page.h"
#include "ui/widgets/nonet-toast.h"

#define BOARDS_PAGE "leaderboards"
#define GAME_PAGE "ranked"

struct _NonetRankedPlay
{
  GObject parent_instance;

  const NonetServices *services;
  NonetRanked *ranked; /* theirs */
  GSimpleActionGroup *actions;
  gboolean dealing;
  gboolean reminded;
  AdwToast *reminder; /* weak */
};

G_DEFINE_FINAL_TYPE (NonetRankedPlay, nonet_ranked_play, G_TYPE_OBJECT)

static const char *
describe_wait (NonetRanked *ranked)
{
  if (nonet_game_get_state (nonet_ranked_get_game (ranked))->hints > 0)
    return _ ("Not ranked. Only games without a hint rank.");

  if (nonet_outbox_is_delayed (nonet_ranked_get_outbox (ranked)))
    return _ (
        "Not ranked yet: the server is out of reach. Nonet keeps trying. The wait adds to the "
        "time, unless the server is down.");

  return _ ("Sending the result…");
}

static char *
describe_ruling (const NonetRuling *ruling)
{
  g_autofree char *time = nonet_clock_format (ruling->time);
  g_autofree char *best = nonet_clock_format (ruling->best);

  if (ruling->refusal != NULL)
    /* Translators: %s is a sentence that gives the cause */
    return g_strdup_printf (_ ("Not ranked. %s"), ruling->refusal);

  if (ruling->best < ruling->time)
    /* Translators: two times, such as 04:12, and a place on a leaderboard */
    return g_strdup_printf (_ ("Ranked at %s. Your best time, %s, holds rank %d."), time, best,
                            ruling->rank);

  /* Translators: a time, such as 04:12, and a place on a leaderboard */
  return g_strdup_printf (_ ("Ranked at %s, your best time. You hold rank %d."), time,
                          ruling->rank);
}

static void
describe_end (const NonetServices *services, NonetGame *game, NonetEnding *ending)
{
  const NonetRuling *ruling = nonet_ranked_get_ruling (services->ranked);

  ending->trophy = ruling != NULL && ruling->refusal == NULL;
  ending->details =
      ruling != NULL ? describe_ruling (ruling) : g_strdup (describe_wait (services->ranked));
  ending->offers[0] = (NonetOffer){ _ ("_Leaderboard"), "ranked.standings" };
  ending->offers[1] = (NonetOffer){ _ ("Play _Another"), "ranked.again" };
}

static const char *
get_badge (NonetGame *game)
{
  return nonet_game_get_state (game)->hints > 0 ? _ ("Unranked after a hint") : _ ("Ranked game");
}

static const NonetGamePolicy ranked_policy = { describe_end,
                                               { N_ ("Give Up"), "ranked.give-up", get_badge } };

static void
show_game (NonetGameView *view, NonetRanked *ranked)
{
  if (nonet_ranked_get_game (ranked) != NULL)
    nonet_game_view_set_game (view, nonet_ranked_get_game (ranked));
}

static void
on_hint_held (NonetGameView *view)
{
  nonet_notice_show_with_button (nonet_game_view_get_notice (view),
                                 _ ("With a hint, this game will not rank."), _ ("Take Hint"),
                                 "ranked.take-hint");
}

GtkWidget *
nonet_ranked_page_new (const NonetServices *services)
{
  NonetGameView *view = nonet_game_view_new (services, &ranked_policy, NULL);

  g_signal_connect_object (services->ranked, "changed", G_CALLBACK (show_game), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->ranked, "hint-held", G_CALLBACK (on_hint_held), view,
                           G_CONNECT_SWAPPED);
  show_game (view, services->ranked);

  return GTK_WIDGET (view);
}

static NonetCategory
get_category (NonetRankedPlay *self)
{
  return nonet_puzzle_get_category (nonet_game_get_puzzle (nonet_ranked_get_game (self->ranked)));
}

static gboolean
is_on_own_page (NonetRankedPlay *self)
{
  return nonet_navigator_is_on (self->services->navigator, BOARDS_PAGE) ||
         nonet_navigator_is_on (self->services->navigator, GAME_PAGE);
}

static void
go_to_boards (NonetRankedPlay *self)
{
  nonet_leaderboard_page_choose (
      NONET_LEADERBOARD_PAGE (nonet_navigator_get_page (self->services->navigator, BOARDS_PAGE)),
      get_category (self));
  nonet_navigator_show_below (self->services->navigator, "friends", BOARDS_PAGE,
                              _ ("Leaderboards"));
}

static void
release_reminder (NonetRankedPlay *self)
{
  if (self->reminder != NULL)
    g_signal_handlers_disconnect_by_data (self->reminder, self);

  g_clear_weak_pointer (&self->reminder);
}

/* On the leaderboards it would only cover the button that does the same. */
static void
drop_needless_reminder (NonetRankedPlay *self)
{
  if (self->reminder != NULL && (!nonet_ranked_is_playing (self->ranked) || is_on_own_page (self)))
    adw_toast_dismiss (self->reminder);
}

/* The page may still hold the game of an account that has signed out, and Back can lead there. */
static void
follow_place (NonetRankedPlay *self)
{
  drop_needless_reminder (self);

  if (nonet_ranked_get_game (self->ranked) == NULL &&
      nonet_navigator_is_on (self->services->navigator, GAME_PAGE))
    nonet_navigator_go_back (self->services->navigator);
}

static void
go_to_game (NonetRankedPlay *self)
{
  nonet_toast_dismiss (GTK_WIDGET (self->services->window));
  nonet_navigator_push (self->services->navigator, GAME_PAGE, _ ("Ranked Game"));
}

/* The toast stays, since the solo game's arrival would dismiss a passing one unread. */
static void
remind (NonetRankedPlay *self)
{
  g_set_weak_pointer (&self->reminder,
                      nonet_toast_show_problem (GTK_WIDGET (self->services->window),
                                                _ ("Your ranked game is still running.")));
  g_object_set (self->reminder, "button-label", _ ("_Continue"), "action-name", "ranked.again",
                NULL);
  g_signal_connect_swapped (self->reminder, "dismissed", G_CALLBACK (release_reminder), self);
}

static void
enable (NonetRankedPlay *self, const char *name, gboolean enabled)
{
  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name), "enabled", enabled,
                NULL);
}

static void
on_changed (NonetRankedPlay *self)
{
  gboolean playing = nonet_ranked_is_playing (self->ranked);
  gboolean has_game = nonet_ranked_get_game (self->ranked) != NULL;
  gboolean signed_in = nonet_account_is_signed_in (self->services->account);
  gboolean dealt = self->dealing && playing;

  self->dealing = self->dealing && nonet_ranked_is_busy (self->ranked);
  enable (self, "play", signed_in);
  enable (self, "again", signed_in && has_game && !self->dealing);
  enable (self, "standings", signed_in && has_game);
  enable (self, "give-up", playing);
  follow_place (self);

  if (dealt && is_on_own_page (self))
    go_to_game (self);
  else if (playing && (dealt || !self->reminded))
    remind (self);

  self->reminded = playing;
}

static void
on_judged (NonetRankedPlay *self, const NonetRuling *ruling)
{
  const NonetRuling *on_card = nonet_ranked_get_ruling (self->ranked);
  GtkWidget *window = GTK_WIDGET (self->services->window);
  g_autofree char *news = NULL;

  if (ruling->daily && ruling->refusal == NULL)
    return;

  if (ruling->daily)
    /* Translators: %s is a sentence that gives the cause */
    news = g_strdup_printf (_ ("A daily stage counts here, but not on the leaderboard. %s"),
                            ruling->refusal);
  else if (ruling->refusal != NULL)
    /* Translators: %s is a sentence that gives the cause */
    news = g_strdup_printf (_ ("Your game was not ranked. %s"), ruling->refusal);
  else
    news = describe_ruling (ruling);

  if (on_card != NULL && g_str_equal (on_card->id, ruling->id) &&
      nonet_navigator_is_on (self->services->navigator, GAME_PAGE))
    nonet_compat_announce (window, news);
  else if (nonet_navigator_is_on (self->services->navigator, BOARDS_PAGE))
    nonet_toast_show (window, news);
  else /* where the next move would dismiss a passing toast */
    nonet_toast_show_problem (window, news);
}

static void
on_failed (NonetRankedPlay *self, const char *cause)
{
  nonet_toast_show (GTK_WIDGET (self->services->window), cause);
}

static void
on_game_ended (NonetOutbox *outbox, NonetGame *game)
{
  nonet_outbox_offer_stage (outbox, nonet_game_get_state (game));
}

static void
play (NonetRankedPlay *self, NonetCategory category)
{
  if (nonet_ranked_is_playing (self->ranked))
    {
      go_to_game (self);
      return;
    }

  self->dealing = TRUE;
  nonet_ranked_deal (self->ranked, category);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  NonetCategory category = NONET_CATEGORY_DEFAULT;

  if (nonet_category_from_id (g_variant_get_string (parameter, NULL), &category))
    play (self, category);
}

static void
on_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  play (self, get_category (self));
}

static void
on_standings (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to_boards (self);
}

static void
on_take_hint (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetRankedPlay *self = user_data;

  nonet_ranked_allow_hints (self->ranked);
  g_action_group_activate_action (G_ACTION_GROUP (self->services->window), "hint", NULL);
}

static void
on_giving_up_confirmed (GObject *ranked)
{
  nonet_ranked_give_up (NONET_RANKED (ranked));
}

static void
on_give_up (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetRankedPlay *self = user_data;

  nonet_compat_confirm (self->services->window, _ ("Give Up the Ranked Game?"),
                        _ ("It cannot be continued. Your rank stays as it is."), _ ("_Give Up"),
                        on_giving_up_confirmed, G_OBJECT (self->ranked));
}

static void
nonet_ranked_play_finalize (GObject *object)
{
  NonetRankedPlay *self = NONET_RANKED_PLAY (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self->services->window), "ranked", NULL);
  release_reminder (self);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (nonet_ranked_play_parent_class)->finalize (object);
}

static void
nonet_ranked_play_class_init (NonetRankedPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_ranked_play_finalize;
}

static void
nonet_ranked_play_init (NonetRankedPlay *self)
{
}

GObject *
nonet_ranked_play_new (const NonetServices *services)
{
  static const GActionEntry actions[] = {
    { "play", on_play, "s" },      { "again", on_again },     { "standings", on_standings },
    { "take-hint", on_take_hint }, { "give-up", on_give_up },
  };
  NonetRankedPlay *self = g_object_new (NONET_TYPE_RANKED_PLAY, NULL);
  NonetOutbox *outbox = nonet_ranked_get_outbox (services->ranked);

  self->services = services;
  self->ranked = services->ranked;
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (services->window), "ranked",
                                  G_ACTION_GROUP (self->actions));

  g_signal_connect_object (services->session, "game-ended", G_CALLBACK (on_game_ended), outbox,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (services->navigator, "moved", G_CALLBACK (follow_place), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* After the page, which must have the game before it is shown. */
  g_signal_connect_object (self->ranked, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->ranked, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (outbox, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  on_changed (self);

  return G_OBJECT (self);
}
