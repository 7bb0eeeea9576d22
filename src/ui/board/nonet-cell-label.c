#include "config.h"

#include "ui/board/nonet-cell-label.h"

#include <glib/gi18n.h>

static void add_phrase (GString *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_phrase (GString *label, const char *format, ...)
{
  va_list arguments;

  if (label->len > 0)
    /* Translators: goes between the phrases that describe a cell to a screen reader */
    g_string_append (label, C_ ("cell", ", "));

  va_start (arguments, format);
  g_string_append_vprintf (label, format, arguments);
  va_end (arguments);
}

static char *
list_digits (NonetDigits digits)
{
  GString *list = g_string_new (NULL);

  NONET_FOREACH_DIGIT (digit, digits)
    g_string_append_printf (list, list->len > 0 ? " %d" : "%d", digit);

  return g_string_free (list, FALSE);
}

static void
add_content (GString *label, const NonetScene *scene, int cell)
{
  int row = nonet_cell_row (cell) + 1;
  int column = nonet_cell_column (cell) + 1;
  int digit = scene->covered ? 0 : scene->board->digits[cell];

  if (scene->covered)
    add_phrase (label, _ ("Row %d, column %d, hidden"), row, column);
  else if (digit == 0)
    add_phrase (label, _ ("Row %d, column %d, empty"), row, column);
  else if (nonet_cells_has (scene->puzzle->given_cells, cell))
    add_phrase (label, _ ("Row %d, column %d, %d, given"), row, column, digit);
  else
    add_phrase (label, _ ("Row %d, column %d, %d"), row, column, digit);
}

static void
add_marks (GString *label, const NonetScene *scene, int cell)
{
  const NonetBoard *board = scene->board;

  if (nonet_cells_has (scene->wrong, cell))
    add_phrase (
        label, "%s",
        nonet_cells_has (nonet_rules_find_clashes (scene->puzzle->rules, board->digits), cell)
            ? C_ ("cell", "conflict")
            : C_ ("cell", "wrong"));

  if (board->digits[cell] == 0 && board->notes[cell] != 0)
    {
      g_autofree char *notes = list_digits (board->notes[cell]);

      add_phrase (label, ngettext ("note %s", "notes %s", nonet_digits_count (board->notes[cell])),
                  notes);
    }
}

char *
nonet_cell_label_new (const NonetScene *scene, int cell)
{
  GString *label = g_string_new (NULL);

  add_content (label, scene, cell);

  if (!scene->covered)
    add_marks (label, scene, cell);

  return g_string_free (label, FALSE);
}
