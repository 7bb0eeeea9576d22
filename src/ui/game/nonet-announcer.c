#include "config.h"

#include "ui/game/nonet-announcer.h"

#include <glib/gi18n.h>

#include "ui/compat/nonet-screen-reader.h"
#include "ui/widgets/nonet-board-view.h"
#include "ui/widgets/nonet-cell-label.h"
#include "ui/widgets/nonet-focus.h"

struct _NonetAnnouncer
{
  GObject parent_instance;

  GtkWidget *window; /* the owner */
  NonetGameView *view;
  GSignalGroup *game_signals;

  /* The game as last seen, to tell what has changed. */
  NonetBoard board;
  guint position;
  gint64 revision;
  int hints;
  NonetInputMode input_mode;
};

G_DEFINE_FINAL_TYPE (NonetAnnouncer, nonet_announcer, G_TYPE_OBJECT)

static NonetGame *
get_game (NonetAnnouncer *self)
{
  return nonet_game_view_get_game (self->view);
}

static int
get_cursor (NonetGame *game)
{
  return nonet_selection_get_cursor (nonet_game_get_selection (game));
}

static NonetScene
get_scene (NonetGame *game)
{
  return (NonetScene){ .puzzle = nonet_game_get_puzzle (game),
                       .board = nonet_game_get_board (game),
                       .wrong = nonet_game_get_marked (game) };
}

static void
say (NonetAnnouncer *self, const char *text)
{
  if (text != NULL)
    nonet_compat_announce (self->window, text);
}

static void
remember (NonetAnnouncer *self)
{
  NonetGame *game = get_game (self);
  const NonetGameState *state = nonet_game_get_state (game);

  self->board = *nonet_game_get_board (game);
  self->position = state->history.position;
  self->revision = state->revision;
  self->hints = state->hints;
  self->input_mode = nonet_game_get_input_mode (game);
}

static void
say_category (NonetAnnouncer *self)
{
  NonetGame *game = get_game (self);
  g_autofree char *caption = NULL;

  if (game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    return;

  caption = nonet_category_dup_caption (nonet_puzzle_get_category (nonet_game_get_puzzle (game)));
  say (self, caption);
}

static void
say_move (NonetAnnouncer *self, NonetGame *game)
{
  const NonetHistory *history = &nonet_game_get_state (game)->history;
  gboolean fresh = nonet_history_get_present (history)->revision > self->revision;
  NonetScene scene = get_scene (game);
  g_autofree char *move = nonet_cell_label_new_for_move (&scene, &self->board, get_cursor (game));

  if (!fresh && history->position != self->position)
    say (self, history->position < self->position ? _ ("Undone.") : _ ("Redone."));

  say (self, move);
}

static void
on_changed (NonetAnnouncer *self)
{
  NonetGame *game = get_game (self);

  /* A hint is told by its notice. */
  if (nonet_game_is_running (game) && nonet_game_get_state (game)->hints == self->hints)
    say_move (self, game);

  remember (self);
}

static void
on_status_changed (NonetAnnouncer *self)
{
  /* A win is told by the end card, from the button that takes the focus. */
  const char *const news[] = {
    [NONET_GAME_PLAYING] = _ ("The game goes on."),
    [NONET_GAME_PAUSED] = _ ("The game is paused."),
    [NONET_GAME_WON] = NULL,
    [NONET_GAME_REVEALED] = _ ("The solution is shown."),
  };

  /* The end of a refereed game is told with its result. */
  if (!nonet_game_get_state (get_game (self))->refereed)
    say (self, news[nonet_game_get_status (get_game (self))]);
}

static void
on_input_mode_changed (NonetAnnouncer *self)
{
  static const char *const news[] = {
    [NONET_INPUT_DIGIT] = N_ ("Writing digits."),
    [NONET_INPUT_NOTE] = N_ ("Writing notes."),
    [NONET_INPUT_CORNER] = N_ ("Writing corner marks."),
    [NONET_INPUT_COLOR] = N_ ("Coloring cells."),
  };
  NonetInputMode mode = nonet_game_get_input_mode (get_game (self));

  if (mode != self->input_mode)
    say (self, _ (news[mode]));

  self->input_mode = mode;
}

/* Returns whether @cell has any. */
static gboolean
read_clues (NonetAnnouncer *self, const NonetScene *scene, int cell)
{
  const NonetRules *rules = scene->puzzle->rules;
  gboolean found = FALSE;

  for (int i = 0; i < rules->n_stated; i++)
    if (nonet_cells_has (rules->constraints[i].area, cell))
      {
        g_autofree char *text = nonet_cell_label_new_for_clue (scene, &rules->constraints[i]);

        say (self, text);
        found = TRUE;
      }

  return found;
}

static void
read_cage (NonetAnnouncer *self, const NonetScene *scene, int cell)
{
  const NonetCage *cage = scene->sketch != NULL && nonet_sketch_count_cages (scene->sketch) > 0
                              ? nonet_sketch_get_cage (scene->sketch, cell)
                              : nonet_rules_get_cage (scene->puzzle->rules, cell);
  g_autofree char *text = cage != NULL ? nonet_cell_label_new_for_cage (scene, cage) : NULL;

  say (self, text);
  if (!read_clues (self, scene, cell) && cage == NULL)
    say (self, _ ("This cell is in no cage."));
}

static void
read_houses (NonetAnnouncer *self, const NonetScene *scene, int cell, const char *kind)
{
  static const char *const kinds[] = {
    [NONET_HOUSE_ROW] = "row",           [NONET_HOUSE_COLUMN] = "column",
    [NONET_HOUSE_BOX] = "region",        [NONET_HOUSE_REGION] = "region",
    [NONET_HOUSE_DIAGONAL] = "diagonal", [NONET_HOUSE_OTHER] = "region",
    [NONET_HOUSE_GROUP] = "region",
  };
  const NonetRules *rules = scene->puzzle->rules;
  gboolean found = FALSE;

  for (int i = 0; i < rules->n_houses; i++)
    {
      NonetHouse house = i >= NONET_FIRST_REGION && i < NONET_FIRST_EXTRA
                             ? nonet_scene_get_region (scene, i - NONET_FIRST_REGION)
                             : rules->houses[i];
      g_autofree char *text = NULL;

      if (!nonet_cells_has (house.cells, cell) || !g_str_equal (kinds[house.kind], kind))
        continue;

      text = nonet_cell_label_new_for_house (scene, &house);
      say (self, text);
      found = TRUE;
    }

  if (!found && g_str_equal (kind, "region"))
    say (self, _ ("This cell is in no region."));

  if (!found && g_str_equal (kind, "diagonal"))
    say (self, _ ("No diagonal rule applies to this cell."));
}

/* While the player's clock is stopped, the board cannot be studied by ear either. */
static gboolean
can_read (NonetAnnouncer *self, GtkWidget *board)
{
  NonetGame *game = get_game (self);

  return game == NULL || !gtk_widget_is_ancestor (board, GTK_WIDGET (self->view)) ||
         nonet_game_is_running (game) || nonet_game_state_is_over (nonet_game_get_state (game));
}

static void
on_read (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  NonetAnnouncer *self = user_data;
  const char *what = g_variant_get_string (parameter, NULL);
  /* Lessons, examples, walk-throughs and the editor have boards of their own. */
  GtkWidget *board = nonet_focus_find_on_screen (self->window, NONET_TYPE_BOARD_VIEW);
  NonetScene scene = { .covered = TRUE };

  if (board != NULL && can_read (self, board))
    scene = nonet_board_view_get_scene (NONET_BOARD_VIEW (board));

  if (scene.covered)
    say (self, _ ("The board is hidden."));
  else if (g_str_equal (what, "cage"))
    read_cage (self, &scene, nonet_board_view_get_cursor (NONET_BOARD_VIEW (board)));
  else
    read_houses (self, &scene, nonet_board_view_get_cursor (NONET_BOARD_VIEW (board)), what);
}

static void
nonet_announcer_finalize (GObject *object)
{
  NonetAnnouncer *self = NONET_ANNOUNCER (object);

  g_action_map_remove_action (G_ACTION_MAP (self->window), "read");
  g_clear_object (&self->game_signals);

  G_OBJECT_CLASS (nonet_announcer_parent_class)->finalize (object);
}

static void
nonet_announcer_class_init (NonetAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nonet_announcer_finalize;
}

static void
nonet_announcer_init (NonetAnnouncer *self)
{
  self->game_signals = g_signal_group_new (NONET_TYPE_GAME);

  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (remember), self);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (say_category), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::status",
                                  G_CALLBACK (on_status_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::input-mode",
                                  G_CALLBACK (on_input_mode_changed), self);
}

static void
follow_game (NonetAnnouncer *self)
{
  g_signal_group_set_target (self->game_signals, get_game (self));
}

void
nonet_announcer_set_view (NonetAnnouncer *self, NonetGameView *view)
{
  g_return_if_fail (NONET_IS_ANNOUNCER (self));

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);

  self->view = view;
  g_signal_connect_object (view, "notify::game", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "map", G_CALLBACK (say_category), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow_game (self);
}

NonetAnnouncer *
nonet_announcer_new (GtkApplicationWindow *window)
{
  static const GActionEntry entries[] = { { "read", on_read, "s" } };
  NonetAnnouncer *self = g_object_new (NONET_TYPE_ANNOUNCER, NULL);

  self->window = GTK_WIDGET (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  return self;
}
