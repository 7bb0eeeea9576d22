#include "config.h"

#include "coach/nonet-names.h"

/* Rows and columns are numbered 1 to 9, so a NonetDigits serves as a set of them. */
typedef struct
{
  NonetDigits rows;
  NonetDigits columns;
} Block;

static const char *
join (NonetTeller *teller, const char *head, const char *item, NonetListKind kind, gboolean last)
{
  if (kind == NONET_LIST_SUM)
    return nonet_teller_print (teller, "%s + %s", head, item);

  if (kind == NONET_LIST_CLAUSES)
    /* Translators: the end, and the middle, of a list whose items contain commas. */
    return nonet_teller_print (teller, last ? _ ("%s; and %s") : _ ("%s; %s"), head, item);

  if (kind == NONET_LIST_CHOICES)
    /* Translators: the end, and the middle, of a list whose items contain commas. */
    return nonet_teller_print (teller, last ? _ ("%s; or %s") : _ ("%s; %s"), head, item);

  if (!last)
    /* Translators: the middle of a list. */
    return nonet_teller_print (teller, _ ("%s, %s"), head, item);

  /* Translators: the end of a list. */
  return nonet_teller_print (teller, kind == NONET_LIST_OR ? _ ("%s or %s") : _ ("%s and %s"), head,
                             item);
}

const char *
nonet_name_list (NonetTeller *teller, const char *const *items, int count, NonetListKind kind)
{
  const char *list;

  g_return_val_if_fail (count > 0, "");

  list = items[0];
  for (int i = 1; i < count; i++)
    list = join (teller, list, items[i], kind, i == count - 1);

  return list;
}

static const char *
name_numbers (NonetTeller *teller, NonetDigits numbers, NonetListKind kind)
{
  const char *items[NONET_SIDE];
  int count = 0;

  NONET_FOREACH_DIGIT (number, numbers)
    items[count++] = nonet_teller_print (teller, "%d", number);

  return nonet_name_list (teller, items, count, kind);
}

const char *
nonet_name_digits (NonetTeller *teller, NonetDigits digits)
{
  return name_numbers (teller, digits, NONET_LIST_AND);
}

const char *
nonet_name_any_digit (NonetTeller *teller, NonetDigits digits)
{
  return name_numbers (teller, digits, NONET_LIST_OR);
}

const char *
nonet_name_combinations (NonetTeller *teller, const NonetCombinations *combinations)
{
  const char *items[NONET_MAX_COMBINATIONS] = { NULL };

  for (int i = 0; i < combinations->count; i++)
    NONET_FOREACH_DIGIT (digit, combinations->sets[i])
      items[i] = items[i] == NULL ? nonet_teller_print (teller, "%d", digit)
                                  : nonet_teller_print (teller, "%s+%d", items[i], digit);

  return nonet_name_list (teller, items, combinations->count, NONET_LIST_OR);
}

static const char *
name_rows (NonetTeller *teller, NonetDigits rows, NonetListKind kind)
{
  gboolean one = nonet_digits_count (rows) == 1 || kind == NONET_LIST_OR;

  /* Translators: %s is a number, or a list of numbers. */
  return nonet_teller_print (teller, one ? _ ("row %s") : _ ("rows %s"),
                             name_numbers (teller, rows, kind));
}

static const char *
name_columns (NonetTeller *teller, NonetDigits columns, NonetListKind kind)
{
  gboolean one = nonet_digits_count (columns) == 1 || kind == NONET_LIST_OR;

  /* Translators: %s is a number, or a list of numbers. */
  return nonet_teller_print (teller, one ? _ ("column %s") : _ ("columns %s"),
                             name_numbers (teller, columns, kind));
}

static NonetCells
get_block_cells (const NonetRules *rules, Block block)
{
  return nonet_houses_get_cells ((NonetHouses)block.rows << NONET_FIRST_ROW, rules) &
         nonet_houses_get_cells ((NonetHouses)block.columns << NONET_FIRST_COLUMN, rules);
}

/* Adds to @lines, which is one side of @block, each line that keeps the block within @cells. */
static void
grow_block (const NonetRules *rules, NonetCells cells, Block *block, NonetDigits *lines)
{
  NONET_FOREACH_DIGIT (line, NONET_ALL_DIGITS & ~*lines)
    {
      *lines |= nonet_digits_of (line);
      if ((get_block_cells (rules, *block) & ~cells) != 0)
        *lines &= ~nonet_digits_of (line);
    }
}

/* A large block within @cells that has the first of them. */
static Block
find_block (const NonetRules *rules, NonetCells cells)
{
  int first = nonet_cells_first (cells);
  Block wide = { nonet_digits_of (nonet_cell_row (first) + 1),
                 nonet_digits_of (nonet_cell_column (first) + 1) };
  Block tall = wide;

  grow_block (rules, cells, &wide, &wide.columns);
  grow_block (rules, cells, &wide, &wide.rows);
  grow_block (rules, cells, &tall, &tall.rows);
  grow_block (rules, cells, &tall, &tall.columns);

  return nonet_cells_count (get_block_cells (rules, tall)) >
                 nonet_cells_count (get_block_cells (rules, wide))
             ? tall
             : wide;
}

static const char *
name_cells (NonetTeller *teller, NonetCells cells, NonetListKind kind)
{
  NonetListKind clauses = kind == NONET_LIST_OR ? NONET_LIST_CHOICES : NONET_LIST_CLAUSES;
  gboolean few = nonet_cells_count (cells) <= 2;
  const char *items[NONET_CELLS];
  int count = 0;

  while (cells != 0)
    {
      Block block = find_block (teller->rules, cells);

      cells &= ~get_block_cells (teller->rules, block);
      /* Translators: rows and columns that name cells, as in "row 3, columns 5 and 7". */
      items[count++] =
          nonet_teller_print (teller, C_ ("cells", "%s, %s"), name_rows (teller, block.rows, kind),
                              name_columns (teller, block.columns, kind));
    }

  return nonet_name_list (teller, items, count, few ? kind : clauses);
}

const char *
nonet_name_cell (NonetTeller *teller, int cell)
{
  return nonet_name_cells (teller, nonet_cells_of (cell));
}

const char *
nonet_name_cells (NonetTeller *teller, NonetCells cells)
{
  return name_cells (teller, cells, NONET_LIST_AND);
}

const char *
nonet_name_any_cell (NonetTeller *teller, NonetCells cells)
{
  return name_cells (teller, cells, NONET_LIST_OR);
}

static const char *
name_shape (const NonetHouse *house)
{
  static const char *const boxes[NONET_SIDE] = {
    N_ ("the top left box"),    N_ ("the top middle box"),    N_ ("the top right box"),
    N_ ("the middle left box"), N_ ("the center box"),        N_ ("the middle right box"),
    N_ ("the bottom left box"), N_ ("the bottom middle box"), N_ ("the bottom right box"),
  };

  if (house->kind == NONET_HOUSE_BOX)
    return _ (boxes[house->index]);

  return house->index == 0 ? _ ("the diagonal from the top left")
                           : _ ("the diagonal from the top right");
}

static const char *
name_regions (NonetTeller *teller, NonetHouses regions)
{
  NonetCells firsts = 0;

  NONET_FOREACH_HOUSE (region, regions)
    firsts |= teller->rules->houses[region].cells & -teller->rules->houses[region].cells;

  /* Translators: regions of a Jigsaw, each named by its first cell. */
  return nonet_teller_print (
      teller, ngettext ("the region at %s", "the regions at %s", nonet_houses_count (regions)),
      nonet_name_cells (teller, firsts));
}

const char *
nonet_name_house (NonetTeller *teller, int house)
{
  return nonet_name_houses (teller, nonet_houses_of (house));
}

const char *
nonet_name_houses (NonetTeller *teller, NonetHouses houses)
{
  NonetDigits rows = (houses >> NONET_FIRST_ROW) & NONET_ALL_DIGITS;
  NonetDigits columns = (houses >> NONET_FIRST_COLUMN) & NONET_ALL_DIGITS;
  gboolean boxed = teller->rules->houses[NONET_FIRST_REGION].kind == NONET_HOUSE_BOX;
  NonetHouses regions = boxed ? 0 : houses & NONET_REGIONS;
  const char *items[NONET_MAX_HOUSES];
  int count = 0;

  if (rows != 0)
    items[count++] = name_rows (teller, rows, NONET_LIST_AND);

  if (columns != 0)
    items[count++] = name_columns (teller, columns, NONET_LIST_AND);

  if (regions != 0)
    items[count++] = name_regions (teller, regions);

  NONET_FOREACH_HOUSE (house, houses & ~regions & ~nonet_houses_run (0, NONET_FIRST_REGION))
    items[count++] = name_shape (&teller->rules->houses[house]);

  return nonet_name_list (teller, items, count, NONET_LIST_AND);
}

const char *
nonet_name_cages (NonetTeller *teller, NonetCells cells)
{
  const NonetRules *rules = teller->rules;
  const char *items[NONET_CELLS];
  int count = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & cells) != 0)
      /* Translators: a cage, named by its sum and the cell in which that is written. */
      items[count++] =
          nonet_teller_print (teller, _ ("the %d cage at %s"), cage->sum,
                              nonet_name_cell (teller, nonet_cells_first (cage->cells)));

  return nonet_name_list (teller, items, count, count > 2 ? NONET_LIST_CLAUSES : NONET_LIST_AND);
}

const char *
nonet_name_shared (NonetTeller *teller, NonetCells cells)
{
  int first = nonet_cells_first (cells);
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, first);

  NONET_FOREACH_HOUSE (house, teller->rules->houses_of[first])
    if ((cells & ~teller->rules->houses[house].cells) == 0)
      return nonet_name_house (teller, house);

  return cage != NULL && (cells & ~cage->cells) == 0 ? nonet_name_cages (teller, cells) : NULL;
}
