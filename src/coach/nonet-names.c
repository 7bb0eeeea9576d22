#include "config.h"

#include "coach/nonet-explainer.h"

/* A run of numbers at least this long is named by its ends. */
#define MIN_RUN 4

static const char *
join (NonetExplainer *self, const char *head, const char *item, NonetListKind kind, gboolean last)
{
  if (kind == NONET_LIST_CLAUSES)
    /* Translators: the end, and the middle, of a list whose items contain commas. */
    return nonet_explainer_print (self, last ? _ ("%s; and %s") : _ ("%s; %s"), head, item);

  if (!last)
    /* Translators: the middle of a list. */
    return nonet_explainer_print (self, _ ("%s, %s"), head, item);

  /* Translators: the end of a list. */
  return nonet_explainer_print (self, kind == NONET_LIST_OR ? _ ("%s or %s") : _ ("%s and %s"),
                                head, item);
}

const char *
nonet_name_list (NonetExplainer *self, const char *const *items, int count, NonetListKind kind)
{
  const char *list;

  g_return_val_if_fail (count > 0, "");

  list = items[0];
  for (int i = 1; i < count; i++)
    list = join (self, list, items[i], kind, i == count - 1);

  return list;
}

const char *
nonet_name_sums (NonetExplainer *self, int start, int sign, NonetDigits digits, NonetListKind kind)
{
  const char *items[NONET_SIDE];
  int count = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    items[count++] = nonet_explainer_print (self, "%d", start + sign * digit);

  return nonet_name_list (self, items, count, kind);
}

const char *
nonet_name_digits (NonetExplainer *self, NonetDigits digits)
{
  return nonet_name_sums (self, 0, 1, digits, NONET_LIST_AND);
}

const char *
nonet_name_any_digit (NonetExplainer *self, NonetDigits digits)
{
  return nonet_name_sums (self, 0, 1, digits, NONET_LIST_OR);
}

static const char *
name_run (NonetExplainer *self, NonetDigits numbers, NonetListKind kind)
{
  int first = nonet_digits_first (numbers);
  int last = nonet_digits_last (numbers);
  int count = nonet_digits_count (numbers);

  if (count < MIN_RUN || count != last - first + 1)
    return nonet_name_sums (self, 0, 1, numbers, kind);

  /* Translators: a run of digits, or of the numbers of rows or columns. */
  return nonet_explainer_print (self, _ ("%d to %d"), first, last);
}

const char *
nonet_name_run (NonetExplainer *self, NonetDigits numbers)
{
  return name_run (self, numbers, NONET_LIST_AND);
}

const char *
nonet_name_choice (NonetExplainer *self, NonetDigits digits)
{
  return name_run (self, digits, NONET_LIST_OR);
}

const char *
nonet_name_plus (NonetExplainer *self, const char *sum, int digit)
{
  return sum == NULL ? nonet_explainer_print (self, "%d", digit)
                     : nonet_explainer_print (self, "%s+%d", sum, digit);
}

const char *
nonet_name_combinations (NonetExplainer *self, const NonetCombinations *combinations)
{
  const char *items[NONET_MAX_COMBINATIONS] = { NULL };

  for (int i = 0; i < combinations->count; i++)
    NONET_FOREACH_DIGIT (digit, combinations->sets[i])
      items[i] = nonet_name_plus (self, items[i], digit);

  return nonet_name_list (self, items, combinations->count, NONET_LIST_OR);
}

/* Rows and columns are numbered 1 to 9, so a NonetDigits serves as a set of them. */
static const char *
name_lines (NonetExplainer *self, gboolean rows, NonetDigits lines, NonetListKind kind)
{
  if (nonet_digits_count (lines) == 1 || kind == NONET_LIST_OR)
    /* Translators: %s is a number, or a choice of numbers. */
    return nonet_explainer_print (self, rows ? _ ("row %s") : _ ("column %s"),
                                  nonet_name_any_digit (self, lines));

  /* Translators: %s is a list or a run of numbers. */
  return nonet_explainer_print (self, rows ? _ ("rows %s") : _ ("columns %s"),
                                nonet_name_run (self, lines));
}

/* The rows, or the columns, that have any of @cells. */
static NonetDigits
get_lines (NonetCells cells, gboolean rows)
{
  NonetDigits lines = 0;

  NONET_FOREACH_CELL (cell, cells)
    lines |= nonet_digits_of (1 + (rows ? nonet_cell_row (cell) : nonet_cell_column (cell)));

  return lines;
}

/* Goes by rows or by columns, whichever are fewer. Brackets keep the lists within a list apart. */
static const char *
spell_cells (NonetExplainer *self, NonetCells cells, NonetListKind kind)
{
  gboolean rows =
      nonet_digits_count (get_lines (cells, TRUE)) <= nonet_digits_count (get_lines (cells, FALSE));
  NonetDigits lines = get_lines (cells, rows);
  gboolean plain = nonet_digits_count (lines) == 1 || nonet_cells_count (cells) == 2;
  const char *items[NONET_SIDE];
  int count = 0;

  NONET_FOREACH_DIGIT (line, lines)
    {
      int house = (rows ? NONET_FIRST_ROW : NONET_FIRST_COLUMN) + line - 1;
      NonetDigits across = get_lines (cells & self->rules->houses[house].cells, !rows);

      items[count++] = nonet_explainer_print (
          /* Translators: a line and the lines that cross it, as in "row 3, columns 5 and 7". */
          self, plain ? C_ ("cells", "%s, %s") : C_ ("cells", "%s (%s)"),
          name_lines (self, rows, nonet_digits_of (line), kind),
          name_lines (self, !rows, across, kind));
    }

  return nonet_name_nouns (self, items, count, kind);
}

static const char *
name_bare_cell (NonetExplainer *self, int cell)
{
  /* Translators: a cell in a sum or later in a list, with no article or preposition. */
  return nonet_explainer_print (self, C_ ("bare", "r%dc%d"), nonet_cell_row (cell) + 1,
                                nonet_cell_column (cell) + 1);
}

/* Its article or preposition, in a language that has one, serves the whole list. */
static const char *
name_first_cell (NonetExplainer *self, NonetCells cells, NonetListKind kind)
{
  int row = nonet_cell_row (nonet_cells_first (cells)) + 1;
  int column = nonet_cell_column (nonet_cells_first (cells)) + 1;

  if (kind == NONET_LIST_AND && nonet_cells_count (cells) > 1)
    /* Translators: the first of several cells, with the article for all of them. */
    return nonet_explainer_print (self, C_ ("several", "r%dc%d"), row, column);

  /* Translators: the short name of a cell, by its row and its column. */
  return nonet_explainer_print (self, _ ("r%dc%d"), row, column);
}

static const char *
name_cells (NonetExplainer *self, NonetCells cells, NonetListKind kind, const char *long_name)
{
  const char *items[NONET_CELLS];
  int count = 0;

  NONET_FOREACH_CELL (cell, cells)
    {
      items[count] = count == 0 ? name_first_cell (self, cells, kind) : name_bare_cell (self, cell);
      count++;
    }

  return nonet_explainer_name (self, nonet_name_list (self, items, count, kind), long_name);
}

const char *
nonet_name_cell (NonetExplainer *self, int cell)
{
  return nonet_name_cells (self, nonet_cells_of (cell));
}

const char *
nonet_name_term (NonetExplainer *self, int cell)
{
  return nonet_explainer_name (self, name_bare_cell (self, cell),
                               spell_cells (self, nonet_cells_of (cell), NONET_LIST_AND));
}

const char *
nonet_name_cells (NonetExplainer *self, NonetCells cells)
{
  return name_cells (self, cells, NONET_LIST_AND, spell_cells (self, cells, NONET_LIST_AND));
}

const char *
nonet_name_any_cell (NonetExplainer *self, NonetCells cells)
{
  return name_cells (self, cells, NONET_LIST_OR, spell_cells (self, cells, NONET_LIST_OR));
}

const char *
nonet_name_within (NonetExplainer *self, NonetCells area, NonetCells cells, NonetListKind kind)
{
  gboolean in_column = nonet_digits_count (get_lines (area, FALSE)) == 1;

  if (in_column || nonet_digits_count (get_lines (area, TRUE)) == 1)
    return name_cells (self, cells, kind,
                       name_lines (self, in_column, get_lines (cells, in_column), kind));

  return name_cells (self, cells, kind, spell_cells (self, cells, kind));
}

static gboolean
is_square (NonetCells house)
{
  return nonet_digits_count (get_lines (house, TRUE)) == 3 &&
         nonet_digits_count (get_lines (house, FALSE)) == 3 && nonet_cells_are_connected (house);
}

static const char *
name_shape (NonetExplainer *self, int number)
{
  static const char *const boxes[NONET_SIDE] = {
    N_ ("the top left box"),    N_ ("the top middle box"),    N_ ("the top right box"),
    N_ ("the middle left box"), N_ ("the center box"),        N_ ("the middle right box"),
    N_ ("the bottom left box"), N_ ("the bottom middle box"), N_ ("the bottom right box"),
  };
  const NonetHouse *house = &self->rules->houses[number];
  const guint8 *cells = self->rules->cell_at[number];

  if (house->kind == NONET_HOUSE_BOX)
    return _ (boxes[house->index]);

  if (house->kind == NONET_HOUSE_GROUP)
    /* Translators: the nine cells that have the same place in their boxes as this one. */
    return nonet_explainer_print (self, _ ("the disjoint group of %s"),
                                  nonet_name_cell (self, cells[0]));

  if (house->kind == NONET_HOUSE_OTHER && is_square (house->cells))
    /* Translators: a square of nine cells that hold every digit, by two of its corners. */
    return nonet_explainer_print (self, _ ("the window from %s to %s"),
                                  nonet_name_cell (self, cells[0]),
                                  nonet_name_cell (self, cells[NONET_SIDE - 1]));

  if (house->kind == NONET_HOUSE_OTHER)
    /* Translators: nine cells that hold every digit, named by the first and the last of them. */
    return nonet_explainer_print (self, _ ("the extra region from %s to %s"),
                                  nonet_name_cell (self, cells[0]),
                                  nonet_name_cell (self, cells[NONET_SIDE - 1]));

  return house->index == 0 ? _ ("the diagonal from the top left")
                           : _ ("the diagonal from the top right");
}

static const char *
name_regions (NonetExplainer *self, NonetHouses regions)
{
  NonetCells firsts = 0;

  NONET_FOREACH_HOUSE (region, regions)
    firsts |= self->rules->houses[region].cells & -self->rules->houses[region].cells;

  /* Translators: regions of a Jigsaw, each named by its first cell. */
  return nonet_explainer_print (
      self, ngettext ("the region at %s", "the regions at %s", nonet_houses_count (regions)),
      nonet_name_cells (self, firsts));
}

const char *
nonet_name_house (NonetExplainer *self, int house)
{
  return nonet_name_houses (self, nonet_houses_of (house));
}

const char *
nonet_name_houses (NonetExplainer *self, NonetHouses houses)
{
  NonetDigits rows = (houses >> NONET_FIRST_ROW) & NONET_ALL_DIGITS;
  NonetDigits columns = (houses >> NONET_FIRST_COLUMN) & NONET_ALL_DIGITS;
  gboolean boxed = self->rules->houses[NONET_FIRST_REGION].kind == NONET_HOUSE_BOX;
  NonetHouses regions = boxed ? 0 : houses & NONET_REGIONS;
  const char *items[NONET_MAX_HOUSES];
  int count = 0;

  if (rows != 0)
    items[count++] = name_lines (self, TRUE, rows, NONET_LIST_AND);

  if (columns != 0)
    items[count++] = name_lines (self, FALSE, columns, NONET_LIST_AND);

  if (regions != 0)
    items[count++] = name_regions (self, regions);

  NONET_FOREACH_HOUSE (house, houses & ~regions & ~nonet_houses_run (0, NONET_FIRST_REGION))
    items[count++] = name_shape (self, house);

  return nonet_name_nouns (self, items, count, NONET_LIST_AND);
}

const char *
nonet_name_cages (NonetExplainer *self, NonetCells cells)
{
  const NonetRules *rules = self->rules;
  const char *items[NONET_CELLS];
  int count = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & cells) != 0)
      /* Translators: a cage, named by its sum and the cell in which that is written. */
      items[count++] =
          nonet_explainer_print (self, _ ("the %d cage at %s"), cage->sum,
                                 nonet_name_cell (self, nonet_cells_first (cage->cells)));

  return nonet_name_nouns (self, items, count, count > 2 ? NONET_LIST_CLAUSES : NONET_LIST_AND);
}

const char *
nonet_name_shared (NonetExplainer *self, NonetCells cells)
{
  const NonetCage *cage = nonet_rules_get_cage (self->rules, nonet_cells_first (cells));
  const NonetConstraint *distinct = nonet_rules_find_distinct (self->rules, cells);
  NonetHouses houses = nonet_rules_get_common_houses (self->rules, cells);

  if (houses != 0)
    return nonet_name_house (self, nonet_houses_first (houses));

  if (cage != NULL && (cells & ~cage->cells) == 0)
    return nonet_name_cages (self, cells);

  return distinct != NULL ? nonet_name_constraint (self, distinct) : NULL;
}
