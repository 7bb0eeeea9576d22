/* Almost locked sets: cells that all see each other, with one candidate more than there are cells.
 * Such a set can do without only one of its digits. Two sets are linked by a digit when all its
 * places in one see all those in the other, so that one of the sets must do without it.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

#define MAX_SET_CELLS 5

/* The scale has a single cell with a set of three (WXYZ-Wing) or four (VWXYZ-Wing). */
#define RATING_FIVE_CELL_WING 63
#define RATING_ANY_PAIR 75

typedef struct
{
  NonetCells cells;
  NonetCells sight[NONET_SIDE + 1]; /* by digit: its places that see all of those in the set */
  NonetDigits digits;
  int size;
} Set;

typedef struct
{
  const Set *set;
  NonetDigits links;
} Wing;

static void
add_set (GArray *sets, const NonetFinder *finder, NonetCells cells, NonetDigits digits)
{
  Set set = { .cells = cells, .digits = digits, .size = nonet_digits_count (digits) - 1 };

  NONET_FOREACH_DIGIT (digit, digits)
    {
      NonetCells places = finder->position->places[digit];

      set.sight[digit] = places & nonet_finder_get_common_peers (finder, places & cells);
    }

  g_array_append_val (sets, set);
}

/* Grows @cells by each of @options in turn, all of which see all of @cells. */
static void
grow_sets (GArray *sets,
           const NonetFinder *finder,
           NonetCells cells,
           NonetDigits digits,
           NonetCells options)
{
  int size = nonet_cells_count (cells) + 1;

  NONET_FOREACH_CELL (cell, options)
    {
      NonetDigits grown = digits | finder->position->candidates[cell];
      int n_digits = nonet_digits_count (grown);

      options &= ~nonet_cells_of (cell);

      if (n_digits == size + 1)
        add_set (sets, finder, cells | nonet_cells_of (cell), grown);

      if (size < MAX_SET_CELLS && n_digits <= MAX_SET_CELLS + 1)
        grow_sets (sets, finder, cells | nonet_cells_of (cell), grown,
                   options & finder->rules->peers[cell]);
    }
}

static GArray *
find_sets (const NonetFinder *finder)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (Set));

  grow_sets (sets, finder, 0, 0, finder->position->empty);

  return sets;
}

static NonetDigits
find_links (const NonetPosition *position, const Set *one, const Set *other)
{
  NonetDigits links = 0;

  if ((one->cells & other->cells) == 0)
    NONET_FOREACH_DIGIT (digit, one->digits & other->digits)
      if ((position->places[digit] & other->cells & ~one->sight[digit]) == 0)
        links |= nonet_digits_of (digit);

  return links;
}

/* Those of @digits that can go somewhere, if one of the two sets must have them. */
static NonetDigits
find_pinched (const Set *one, const Set *other, NonetDigits digits)
{
  NonetDigits pinched = 0;

  NONET_FOREACH_DIGIT (digit, digits & one->digits & other->digits)
    if ((one->sight[digit] & other->sight[digit]) != 0)
      pinched |= nonet_digits_of (digit);

  return pinched;
}

static void
remove_pinched (NonetStep *step,
                const NonetPosition *position,
                const Set *one,
                const Set *other,
                NonetDigits digits)
{
  NONET_FOREACH_DIGIT (digit, digits)
    nonet_step_remove (step, position, one->sight[digit] & other->sight[digit],
                       nonet_digits_of (digit));
}

static int
rate_pair (const NonetFinder *finder, const Set *small, const Set *large)
{
  if (small->size > 1 || large->size > 4)
    return RATING_ANY_PAIR;

  return large->size == 4 ? RATING_FIVE_CELL_WING : finder->rating;
}

static gboolean
try_pair (const NonetFinder *finder, const Set *small, const Set *large)
{
  const NonetPosition *position = finder->position;
  NonetDigits links = find_links (position, small, large);
  gboolean twice = (links & (links - 1)) != 0;
  NonetStep step;

  if (links == 0 || (!twice && find_pinched (small, large, ~links) == 0))
    return FALSE;

  step = (NonetStep){
    .rating = rate_pair (finder, small, large),
    .cells = small->cells,
    .other_cells = large->cells,
    .digits = links,
  };
  remove_pinched (&step, position, small, large,
                  find_pinched (small, large, twice ? links : ~links));

  /* With two links each set does without one, and so has all of its other digits. */
  if (twice)
    {
      remove_pinched (&step, position, small, small, small->digits & ~links);
      remove_pinched (&step, position, large, large, large->digits & ~links);
    }

  return nonet_finder_report (finder, &step);
}

gboolean
nonet_find_als_xz (const NonetFinder *finder)
{
  g_autoptr (GArray) sets = find_sets (finder);
  const Set *first = (Set *)sets->data;

  for (guint i = 0; i < sets->len; i++)
    {
      if (!nonet_finder_spend (finder))
        return TRUE;

      for (guint j = 0; j < sets->len; j++)
        if ((first[i].size < first[j].size || (first[i].size == first[j].size && i < j)) &&
            nonet_finder_wants (finder, rate_pair (finder, &first[i], &first[j])) &&
            try_pair (finder, &first[i], &first[j]))
          return TRUE;
    }

  return FALSE;
}

static gboolean
try_wings (const NonetFinder *finder, const Set *pivot, const Wing *one, const Wing *other)
{
  NonetDigits x = one->links & -one->links;
  NonetDigits y = other->links & -other->links;
  NonetDigits pinched;
  NonetStep step;

  if (x == y || (one->set->cells & other->set->cells) != 0)
    return FALSE;

  pinched = find_pinched (one->set, other->set, ~(x | y));
  if (pinched == 0)
    return FALSE;

  step = (NonetStep){
    .rating =
        finder->rating + nonet_links_rate_length (pivot->size + one->set->size + other->set->size),
    .cells = pivot->cells,
    .other_cells = one->set->cells | other->set->cells,
    .digits = x | y,
    .first_wing = x < y ? one->set->cells : other->set->cells,
  };
  remove_pinched (&step, finder->position, one->set, other->set, pinched);

  return nonet_finder_report (finder, &step);
}

static gboolean
try_pivot (const NonetFinder *finder, const GArray *sets, const Set *pivot, Wing *wings)
{
  int n_wings = 0;

  for (guint i = 0; i < sets->len; i++)
    {
      Wing wing = { &g_array_index (sets, Set, i) };

      wing.links = find_links (finder->position, pivot, wing.set);
      if (wing.links == 0)
        continue;

      for (int j = 0; j < n_wings; j++)
        if (try_wings (finder, pivot, &wings[j], &wing))
          return TRUE;

      wings[n_wings++] = wing;
    }

  return FALSE;
}

gboolean
nonet_find_als_xy_wings (const NonetFinder *finder)
{
  g_autoptr (GArray) sets = find_sets (finder);
  g_autofree Wing *wings = g_new (Wing, sets->len);

  for (guint i = 0; i < sets->len; i++)
    if (!nonet_finder_spend (finder) ||
        try_pivot (finder, sets, &g_array_index (sets, Set, i), wings))
      return TRUE;

  return FALSE;
}
