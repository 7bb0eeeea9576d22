#include "config.h"

#include "ui/game/nonet-cage-help.h"

#include <glib/gi18n.h>

#include "core/nonet-board.h"
#include "core/nonet-combinations.h"
#include "engine/nonet-game.h"
#include "ui/widgets/nonet-style.h"

/* A toggle, and which of the cage's combinations it stands for at present. */
typedef struct
{
  GtkToggleButton *button;
  int combination;
} Chip;

struct _NonetCageHelp
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *rest;
  GtkGrid *grid;
  GtkLabel *total;
  GtkLabel *houses;
  Chip chips[NONET_MAX_COMBINATIONS]; /* made as they are needed, from the first on */

  NonetGame *game;
  GSignalGroup *game_signals;
  GSignalGroup *selection_signals;
  char *summary;
};

G_DEFINE_FINAL_TYPE (NonetCageHelp, nonet_cage_help, GTK_TYPE_BOX)

enum
{
  PROP_GAME = 1,
  PROP_SUMMARY,
};

static const NonetRules *
get_rules (NonetCageHelp *self)
{
  return nonet_game_get_puzzle (self->game)->rules;
}

static const NonetCage *
get_cage (NonetCageHelp *self)
{
  return nonet_rules_get_cage (get_rules (self),
                               nonet_selection_get_cursor (nonet_game_get_selection (self->game)));
}

/* The cells of the first cage without a sum that has any of @cells, or none. */
static NonetCells
find_sumless_cage (NonetCageHelp *self, NonetCells cells)
{
  const NonetRules *rules = get_rules (self);

  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].kind == NONET_CONSTRAINT_CAGE &&
        (rules->constraints[i].area & cells) != 0)
      return rules->constraints[i].area;

  return 0;
}

static gboolean
is_struck (NonetCageHelp *self, const NonetCage *cage, int combination)
{
  guint struck = nonet_game_get_board (self->game)->struck[nonet_cells_first (cage->cells)];

  return (struck & (1U << combination)) != 0;
}

static void
on_chip_toggled (GtkToggleButton *button, Chip *chip)
{
  NonetCageHelp *self =
      NONET_CAGE_HELP (gtk_widget_get_ancestor (GTK_WIDGET (button), NONET_TYPE_CAGE_HELP));
  const NonetCage *cage = get_cage (self);

  /* A chip is also toggled to follow the board, which is no move. */
  if (cage != NULL &&
      gtk_toggle_button_get_active (button) != is_struck (self, cage, chip->combination))
    nonet_game_strike (self->game, cage, chip->combination);
}

static void
label_chip (GtkButton *button, NonetDigits digits)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (button));
  g_autofree char *name = NULL;

  NONET_FOREACH_DIGIT (digit, digits)
    {
      g_string_append_printf (text, "%s%d", text->len > 0 ? "<small>+</small>" : "", digit);
      g_string_append_printf (spoken, "%s%d", spoken->len > 0 ? " " : "", digit);
    }

  if (g_str_equal (gtk_label_get_label (label), text->str))
    return;

  /* Translators: the name of a toggle for a combination of digits, such as "1 2 9" */
  name = g_strdup_printf (_ ("Strike out %s"), spoken->str);

  gtk_label_set_markup (label, text->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Partial notes rule nothing out, so a combination that misses them is only dimmed. */
static guint
find_noted (NonetCageHelp *self, const NonetCage *cage)
{
  NonetBoard board = *nonet_game_get_board (self->game);

  NONET_FOREACH_CELL (cell, cage->cells)
    if (board.notes[cell] != 0)
      board.removed[cell] = NONET_ALL_DIGITS & ~board.notes[cell];

  return nonet_board_find_combinations (&board, get_rules (self), cage,
                                        nonet_game_get_distrusted (self->game));
}

static void
dim_chip (GtkWidget *button, gboolean dim)
{
  if (dim == gtk_widget_has_css_class (button, "unnoted"))
    return;

  nonet_style_set_class (button, "unnoted", dim);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  dim ? _ ("Does not fit your notes") : "", -1);
}

/* Longer sums take fewer columns, so that they fit beside the board. */
static void
place_chip (NonetCageHelp *self, int index, int n_digits)
{
  static const int columns_for[NONET_SIDE + 1] = { 4, 4, 4, 4, 3, 2, 2, 1, 1, 1 };
  int columns = columns_for[n_digits];

  g_object_set (
      gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)),
                                           GTK_WIDGET (self->chips[index].button)),
      "column", index % columns, "row", index / columns, NULL);
}

static Chip *
get_chip (NonetCageHelp *self, int index)
{
  Chip *chip = &self->chips[index];

  if (chip->button != NULL)
    return chip;

  chip->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (NULL),
                               "focus-on-click", FALSE, NULL);
  g_signal_connect (chip->button, "toggled", G_CALLBACK (on_chip_toggled), chip);
  gtk_grid_attach (self->grid, GTK_WIDGET (chip->button), 0, index, 1, 1);

  return chip;
}

/* Puts the @possible combinations on the first chips, and returns how many they are. */
static int
fill_chips (NonetCageHelp *self, const NonetCage *cage, guint possible)
{
  const NonetCombinations *all =
      nonet_combinations_get (nonet_cells_count (cage->cells), cage->sum);
  guint noted = find_noted (self, cage);
  int count = 0;

  for (int i = 0; i < all->count; i++)
    if ((possible & (1U << i)) != 0)
      {
        Chip *chip = get_chip (self, count);

        chip->combination = i;
        place_chip (self, count++, nonet_cells_count (cage->cells));
        dim_chip (GTK_WIDGET (chip->button), (noted & (1U << i)) == 0);
        label_chip (GTK_BUTTON (chip->button), all->sets[i]);
        gtk_toggle_button_set_active (chip->button, is_struck (self, cage, i));
      }

  return count;
}

static char *
dup_rest (NonetCageHelp *self, const NonetCage *cage, guint possible)
{
  NonetTally placed = nonet_board_add_digits (nonet_game_get_board (self->game), cage->cells,
                                              nonet_game_get_distrusted (self->game));
  int left = cage->sum - placed.sum;
  int n_cells = nonet_cells_count (placed.unknown);

  if (possible == 0)
    return g_strdup (_ ("No combination fits"));

  if (n_cells == 0)
    return g_strdup (_ ("Filled"));

  /* Translators: what is left of a cage's sum, and how many of its cells are empty */
  return g_strdup_printf (ngettext ("%d left in %d cell", "%d left in %d cells", n_cells), left,
                          n_cells);
}

/* It has too many combinations to list, so it gets the digits that it can still take. */
static char *
dup_sumless_rest (NonetCageHelp *self, NonetCells cage)
{
  const NonetBoard *board = nonet_game_get_board (self->game);
  NonetCells distrusted = nonet_game_get_distrusted (self->game);
  NonetCells open = nonet_board_add_digits (board, cage, distrusted).unknown;
  NonetDigits digits = 0;
  char list[NONET_SIDE + 1];

  if (open == 0)
    return g_strdup (_ ("Filled"));

  NONET_FOREACH_CELL (cell, open)
    digits |= nonet_board_get_candidates (board, get_rules (self), cell, distrusted);

  if (digits == 0)
    return g_strdup (_ ("No combination fits"));

  /* Translators: %s is the digits that a cage can still take, such as "1479" */
  return g_strdup_printf (_ ("Left: %s"), nonet_digits_to_text (digits, list));
}

static void
show_cage (NonetCageHelp *self, const NonetCage *cage)
{
  g_autofree char *heading = NULL;
  g_autofree char *rest = NULL;
  int cursor = nonet_selection_get_cursor (nonet_game_get_selection (self->game));
  NonetCells sumless = find_sumless_cage (self, nonet_cells_of (cursor));
  int n_chips = 0;

  if (cage != NULL)
    {
      guint possible =
          nonet_board_find_combinations (nonet_game_get_board (self->game), get_rules (self), cage,
                                         nonet_game_get_distrusted (self->game));

      /* Translators: the number is the cage's sum */
      heading = g_strdup_printf (_ ("Cage of %d"), cage->sum);
      rest = dup_rest (self, cage, possible);
      n_chips = fill_chips (self, cage, possible);
    }
  else if (sumless != 0)
    {
      heading = g_strdup (_ ("No sum"));
      rest = dup_sumless_rest (self, sumless);
    }

  gtk_label_set_label (self->heading, heading != NULL ? heading : _ ("Not in a cage"));
  gtk_label_set_label (self->rest, rest != NULL ? rest : "");

  for (int i = 0; i < NONET_MAX_COMBINATIONS && self->chips[i].button != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->chips[i].button), i < n_chips);
}

static char *
dup_total (NonetTally tally)
{
  int n_unknown = nonet_cells_count (tally.unknown);

  if (n_unknown == 0)
    return g_strdup_printf (_ ("Selection: %d"), tally.sum);

  if (tally.sum == 0)
    return g_strdup (_ ("Selection: sum not known"));

  return g_strdup_printf (ngettext ("Selection: %d so far, with %d cell unknown",
                                    "Selection: %d so far, with %d cells unknown", n_unknown),
                          tally.sum, n_unknown);
}

/* NULL unless @cells touch several cages. */
static char *
dup_houses (NonetCageHelp *self, NonetCells cells)
{
  NonetCageTotal total = nonet_cages_add (get_rules (self), cells);
  g_autoptr (GString) sum = g_string_new (NULL);
  int excess = total.sum - total.n_houses * NONET_HOUSE_SUM;

  if (total.n_cages < 2)
    return NULL;

  if (total.n_houses > 1)
    g_string_append_printf (sum, "%d×", total.n_houses);

  g_string_append_printf (sum, "%d %s %d", NONET_HOUSE_SUM, excess < 0 ? "−" : "+", ABS (excess));

  /* Translators: the sum of the selected cages against the rule of 45: "3 cages: 52 = 45 + 7" */
  return g_strdup_printf (ngettext ("%d cage: %d = %s", "%d cages: %d = %s", total.n_cages),
                          total.n_cages, total.sum, sum->str);
}

static char *
dup_summary (NonetTally tally)
{
  if (tally.sum == 0)
    return g_strdup ("Σ ?");

  return g_strdup_printf ("Σ %d%s", tally.sum, tally.unknown != 0 ? "+" : "");
}

static void
show_total (NonetCageHelp *self, const NonetCage *cage)
{
  NonetCells cells = nonet_selection_get_cells (nonet_game_get_selection (self->game));
  gboolean several = nonet_cells_count (cells) > 1;
  NonetTally tally = nonet_board_add_cells (nonet_game_get_board (self->game), get_rules (self),
                                            several || cage == NULL ? cells : cage->cells,
                                            nonet_game_get_distrusted (self->game));
  g_autofree char *total = dup_total (tally);
  g_autofree char *houses = dup_houses (self, cells);

  gtk_label_set_label (self->houses, houses);
  gtk_widget_set_visible (GTK_WIDGET (self->houses), houses != NULL);
  gtk_label_set_label (self->total, total);
  gtk_widget_set_visible (GTK_WIDGET (self->total), several);

  g_free (self->summary);
  self->summary = dup_summary (tally);
  g_object_notify (G_OBJECT (self), "summary");
}

static void
refresh (NonetCageHelp *self)
{
  gboolean wanted =
      (get_rules (self)->n_cages > 0 || find_sumless_cage (self, NONET_ALL_CELLS) != 0) &&
      nonet_game_get_status (self->game) == NONET_GAME_PLAYING;

  if (wanted)
    {
      show_cage (self, get_cage (self));
      show_total (self, get_cage (self));
    }

  gtk_widget_set_visible (GTK_WIDGET (self), wanted);
}

static void
nonet_cage_help_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_SUMMARY)
    g_value_set_string (value, NONET_CAGE_HELP (object)->summary);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
nonet_cage_help_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  NonetCageHelp *self = NONET_CAGE_HELP (object);

  g_set_object (&self->game, g_value_get_object (value));
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_group_set_target (self->selection_signals, nonet_game_get_selection (self->game));
  refresh (self);
}

static void
nonet_cage_help_dispose (GObject *object)
{
  NonetCageHelp *self = NONET_CAGE_HELP (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->selection_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->summary, g_free);

  G_OBJECT_CLASS (nonet_cage_help_parent_class)->dispose (object);
}

static void
nonet_cage_help_class_init (NonetCageHelpClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nonet_cage_help_get_property;
  object_class->set_property = nonet_cage_help_set_property;
  object_class->dispose = nonet_cage_help_dispose;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_SUMMARY,
      g_param_spec_string ("summary", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/game/nonet-cage-help.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetCageHelp, heading);
  gtk_widget_class_bind_template_child (widget_class, NonetCageHelp, rest);
  gtk_widget_class_bind_template_child (widget_class, NonetCageHelp, grid);
  gtk_widget_class_bind_template_child (widget_class, NonetCageHelp, total);
  gtk_widget_class_bind_template_child (widget_class, NonetCageHelp, houses);
}

static void
nonet_cage_help_init (NonetCageHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (NONET_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (refresh), self);

  self->selection_signals = g_signal_group_new (NONET_TYPE_SELECTION);
  g_signal_group_connect_swapped (self->selection_signals, "changed", G_CALLBACK (refresh), self);
}
