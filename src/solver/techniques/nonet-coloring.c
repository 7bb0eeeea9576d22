/* Simple coloring: where a house has two places for a digit, exactly one has it. Such links join
 * cells into a cluster of two colors, of which one has the digit throughout and the other nowhere.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

/* A smaller cluster shows no more than locked candidates do. */
#define MIN_CLUSTER 4

static gboolean
report_cluster (const NonetFinder *finder, int digit, const NonetCells colors[2])
{
  NonetCells seen[2] = { nonet_rules_get_peers (finder->rules, colors[0]),
                         nonet_rules_get_peers (finder->rules, colors[1]) };
  int second = (seen[0] & colors[0]) != 0 ? 0 : 1;
  gboolean clashes = (seen[second] & colors[second]) != 0;
  NonetStep step = {
    .digits = nonet_digits_of (digit),
    .cells = colors[1 - second],
    .other_cells = colors[second],
  };

  nonet_step_remove (&step, finder->position, clashes ? colors[second] : seen[0] & seen[1],
                     step.digits);

  return nonet_finder_report (finder, &step);
}

static gboolean
find_clusters (const NonetFinder *finder, int digit)
{
  NonetCells plain = finder->position->places[digit];

  while (plain != 0)
    {
      NonetCells colors[2] = { 0 };
      NonetCells next = nonet_cells_of (nonet_cells_first (plain));

      for (int color = 0; next != 0; color = 1 - color)
        {
          colors[color] |= next;
          plain &= ~next;
          next = nonet_position_find_linked (finder->position, next, digit) & plain;
        }

      if (nonet_cells_count (colors[0] | colors[1]) >= MIN_CLUSTER &&
          report_cluster (finder, digit, colors))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_coloring (const NonetFinder *finder)
{
  NONET_FOREACH_DIGIT (digit, finder->fresh->digits)
    if (find_clusters (finder, digit))
      return TRUE;

  return FALSE;
}
