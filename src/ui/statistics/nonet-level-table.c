#include "config.h"

#include "ui/statistics/nonet-level-table.h"

#include <glib/gi18n.h>

#include "engine/nonet-clock.h"
#include "ui/widgets/nonet-style.h"

/* The last row is for puzzles that state no level. */
#define N_ROWS (NONET_N_LEVELS + 1)

enum
{
  COLUMN_LEVEL,
  COLUMN_PLAYED,
  COLUMN_WON,
  COLUMN_BEST,
  COLUMN_MEDIAN,
  N_COLUMNS
};

struct _NonetLevelTable
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkLabel *cells[N_ROWS][N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (NonetLevelTable, nonet_level_table, ADW_TYPE_BIN)

static guint selected_signal;

static NonetLevel
level_of_row (int row)
{
  return row == NONET_N_LEVELS ? NONET_LEVEL_NONE : row;
}

static const char *
name_level (NonetLevel level)
{
  /* Translators: puzzles that state no level */
  return level == NONET_LEVEL_NONE ? C_ ("level", "Other") : nonet_level_get_name (level);
}

static void
show_count (GtkLabel *cell, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  gtk_label_set_text (cell, text);
}

static void
show_time (GtkLabel *cell, gint64 time)
{
  g_autofree char *text = time == NONET_NO_TIME ? g_strdup ("–") : nonet_clock_format (time);

  gtk_label_set_text (cell, text);
}

/* A screen reader cannot match a figure with its heading, so each row says it all. */
static void
label_row (GtkListBoxRow *row, GtkLabel **cells, const NonetStatistics *statistics)
{
  g_autofree char *label = NULL;
  const char *level = gtk_label_get_text (cells[COLUMN_LEVEL]);
  const char *best = gtk_label_get_text (cells[COLUMN_BEST]);
  const char *median = gtk_label_get_text (cells[COLUMN_MEDIAN]);

  if (statistics->best_time != NONET_NO_TIME)
    /* Translators: a level, two counts of games, and two times such as 04:12 */
    label = g_strdup_printf (_ ("%s: played %u, won %u, best time %s, median time %s"), level,
                             statistics->played, statistics->won, best, median);
  else if (statistics->won > 0)
    /* Translators: a level, two counts of games, and a time such as 04:12 */
    label = g_strdup_printf (_ ("%s: played %u, won %u, no best time yet, median time %s"), level,
                             statistics->played, statistics->won, median);
  else
    /* Translators: a level and a count of games */
    label = g_strdup_printf (_ ("%s: played %u, none won"), level, statistics->played);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
fill_row (NonetLevelTable *self, int index, const NonetStatistics *statistics)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);
  GtkLabel **cells = self->cells[index];

  show_count (cells[COLUMN_PLAYED], statistics->played);
  show_count (cells[COLUMN_WON], statistics->won);
  show_time (cells[COLUMN_BEST], statistics->best_time);
  show_time (cells[COLUMN_MEDIAN], statistics->median_time);
  label_row (row, cells, statistics);

  nonet_style_set_class (gtk_list_box_row_get_child (row), "dim-label", statistics->played == 0);
  gtk_widget_set_visible (GTK_WIDGET (row),
                          level_of_row (index) != NONET_LEVEL_NONE || statistics->played > 0);
}

static GtkLabel *
add_cell (GtkWidget *line, GtkSizeGroup **widths, int column)
{
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "hexpand",
                    TRUE, "xalign", column == COLUMN_LEVEL ? 0.0 : 1.0, NULL);

  gtk_size_group_add_widget (widths[column], cell);
  gtk_box_append (GTK_BOX (line), cell);

  return GTK_LABEL (cell);
}

static GtkWidget *
line_new (const char *css_class)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_add_css_class (line, css_class);

  return line;
}

static GtkWidget *
headings_new (GtkSizeGroup **widths)
{
  const char *headings[N_COLUMNS][2] = {
    { _ ("Level"), NULL },
    { _ ("Played"), _ ("Games won, and games whose solution was shown") },
    { _ ("Won"), _ ("Games won, with help or without") },
    { _ ("Best"), _ ("The fastest win without help") },
    { _ ("Median"), _ ("Half of the wins were faster than this") },
  };
  GtkWidget *line = line_new ("headings");

  for (int column = 0; column < N_COLUMNS; column++)
    g_object_set (add_cell (line, widths, column), "label", headings[column][0], "tooltip-text",
                  headings[column][1], "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  return line;
}

static void
add_row (NonetLevelTable *self, int row, GtkSizeGroup **widths)
{
  GtkWidget *line = line_new ("numeric");

  for (int column = 0; column < N_COLUMNS; column++)
    self->cells[row][column] = add_cell (line, widths, column);

  g_object_set (self->cells[row][COLUMN_LEVEL], "label", name_level (level_of_row (row)),
                "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_list_box_append (self->list, line);
}

static void
on_row_selected (NonetLevelTable *self, GtkListBoxRow *row)
{
  if (row != NULL)
    g_signal_emit (self, selected_signal, 0);
}

/* The table is one Tab stop. Otherwise tabbing to what follows would select each row in turn. */
static gboolean
nonet_level_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (tabbing && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  return GTK_WIDGET_CLASS (nonet_level_table_parent_class)->focus (widget, direction);
}

static void
nonet_level_table_class_init (NonetLevelTableClass *klass)
{
  selected_signal = g_signal_new ("selected", NONET_TYPE_LEVEL_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  GTK_WIDGET_CLASS (klass)->focus = nonet_level_table_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "leveltable");
}

static void
nonet_level_table_init (NonetLevelTable *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkSizeGroup *widths[N_COLUMNS];

  for (int column = 0; column < N_COLUMNS; column++)
    widths[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Levels"), -1);
  for (int row = 0; row < N_ROWS; row++)
    add_row (self, row, widths);

  gtk_box_append (GTK_BOX (box), headings_new (widths));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->list));
  adw_bin_set_child (ADW_BIN (self), box);

  for (int column = 0; column < N_COLUMNS; column++)
    g_object_unref (widths[column]);

  nonet_level_table_select (self, NONET_LEVEL_EASY);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
}

void
nonet_level_table_fill (NonetLevelTable *self, const NonetResult *results, guint n, NonetMode mode)
{
  for (int row = 0; row < N_ROWS; row++)
    {
      NonetStatistics statistics =
          nonet_statistics_compute (results, n, (NonetCategory){ mode, level_of_row (row) }, NULL);

      fill_row (self, row, &statistics);
    }
}

NonetLevel
nonet_level_table_get_selected (NonetLevelTable *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? level_of_row (gtk_list_box_row_get_index (row)) : NONET_LEVEL_EASY;
}

void
nonet_level_table_select (NonetLevelTable *self, NonetLevel level)
{
  int row = level == NONET_LEVEL_NONE ? NONET_N_LEVELS : level;

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, row));
}
