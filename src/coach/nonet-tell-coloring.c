/* Simple coloring, told link by link. Only the links that lead to the conclusion are told. */

#include "config.h"

#include "coach/nonet-tell.h"

/* The shortest ways from one cell of a cluster to the others. */
typedef struct
{
  int n_cells;
  int order[NONET_CELLS];  /* the cells, nearest first */
  int parent[NONET_CELLS]; /* by cell: the one before it */
  int house[NONET_CELLS];  /* by cell: the house that links it to its parent */
} Tree;

static void
grow_tree (Tree *tree, const NonetTeller *teller, int root)
{
  NonetCells places = teller->position->places[nonet_digits_first (teller->step->digits)];
  NonetCells reached = nonet_cells_of (root);

  tree->order[tree->n_cells++] = root;

  for (int i = 0; i < tree->n_cells; i++)
    NONET_FOREACH_HOUSE (house, teller->rules->houses_of[tree->order[i]])
      {
        NonetCells link = places & teller->rules->houses[house].cells;
        int cell = nonet_cells_first (link & ~reached);

        if (nonet_cells_count (link) != 2 || cell == NONET_NO_CELL)
          continue;

        reached |= link;
        tree->parent[cell] = tree->order[i];
        tree->house[cell] = house;
        tree->order[tree->n_cells++] = cell;
      }
}

static void
paint (NonetTeller *teller, int cell)
{
  const NonetStep *step = teller->step;
  gboolean first = nonet_cells_has (step->cells, cell);

  teller->marks.key[cell] = first ? step->digits : 0;
  teller->marks.other_key[cell] = first ? 0 : step->digits;
  *(first ? &teller->marks.cells : &teller->marks.other_cells) |= nonet_cells_of (cell);

  /* Translators: %s is a cell. */
  nonet_teller_say (teller,
                    first ? _ ("Give %s the first color.") : _ ("Give %s the second color."),
                    nonet_name_cell (teller, cell));
}

static void
tell_link (NonetTeller *teller, const Tree *tree, int cell)
{
  int digit = nonet_digits_first (teller->step->digits);
  int parent = tree->parent[cell];
  NonetDigits parent_key = teller->marks.key[parent];

  nonet_teller_next_frame (teller);
  teller->marks.area = 0;
  nonet_tell_house_places (teller, tree->house[cell], digit);
  teller->marks.key[parent] = parent_key;
  nonet_teller_add_arrow (teller, (NonetNode){ nonet_cells_of (parent), digit },
                          (NonetNode){ nonet_cells_of (cell), digit }, TRUE);
  paint (teller, cell);
}

/* Colors @needed, and the cells that join them. */
static void
tell_colors (NonetTeller *teller, NonetCells needed)
{
  int first = nonet_cells_first (needed);
  Tree tree = { 0 };

  g_assert (first != NONET_NO_CELL);
  grow_tree (&tree, teller, first);

  for (int i = tree.n_cells - 1; i > 0; i--)
    if (nonet_cells_has (needed, tree.order[i]))
      needed |= nonet_cells_of (tree.parent[tree.order[i]]);

  nonet_teller_say (teller,
                    _ ("Where a row, column or other group has two places for %d, exactly one of "
                       "them has it. Give such places opposite colors: then every cell of one "
                       "color has the digit, and no cell of the other."),
                    nonet_digits_first (teller->step->digits));
  paint (teller, tree.order[0]);

  for (int i = 1; i < tree.n_cells; i++)
    if (nonet_cells_has (needed, tree.order[i]))
      tell_link (teller, &tree, tree.order[i]);

  nonet_teller_next_frame (teller);
  teller->marks.area = 0;
}

/* One cell of @color that @cell sees, or none. */
static NonetCells
find_seen (const NonetTeller *teller, int cell, NonetCells color)
{
  NonetCells seen = color & teller->rules->peers[cell];

  return seen & -seen;
}

static void
tell_clash (NonetTeller *teller)
{
  NonetCells color = teller->step->other_cells;
  NonetCells pair = 0;

  NONET_FOREACH_CELL (cell, color)
    if (find_seen (teller, cell, color) != 0)
      pair = nonet_cells_of (cell) | find_seen (teller, cell, color);

  tell_colors (teller, color);
  nonet_teller_say (teller,
                    /* Translators: two cells; their row, column, box or cage; and a digit. */
                    _ ("The cells at %s have the second color, but both lie in %s. They cannot "
                       "both be %d, so no cell of that color is."),
                    nonet_name_cells (teller, pair), nonet_name_shared (teller, pair),
                    nonet_digits_first (teller->step->digits));
}

static void
tell_trap (NonetTeller *teller, NonetCells targets)
{
  const NonetStep *step = teller->step;
  NonetCells needed = 0;

  NONET_FOREACH_CELL (cell, targets)
    needed |= find_seen (teller, cell, step->cells) | find_seen (teller, cell, step->other_cells);

  tell_colors (teller, needed);

  NONET_FOREACH_CELL (cell, targets)
    {
      NonetCells first = nonet_cells_of (cell) | find_seen (teller, cell, step->cells);
      NonetCells second = nonet_cells_of (cell) | find_seen (teller, cell, step->other_cells);

      /* Translators: a cell, and two rows, columns, boxes, regions, diagonals or cages. */
      nonet_teller_say (teller, _ ("%s shares %s with the first color, and %s with the second."),
                        nonet_name_cell (teller, cell), nonet_name_shared (teller, first),
                        nonet_name_shared (teller, second));
    }

  nonet_teller_say (teller, _ ("Whichever color is %d, it rules the digit out there."),
                    nonet_digits_first (step->digits));
}

void
nonet_tell_coloring (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  int digit = nonet_digits_first (step->digits);

  nonet_teller_look_at_digit (teller, digit);

  if (step->removals[digit] == step->other_cells)
    tell_clash (teller);
  else
    tell_trap (teller, step->removals[digit]);

  nonet_teller_conclude (teller);
}
