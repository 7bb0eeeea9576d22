/* Forcing chains: what follows from every candidate of a cell, or from every place of a digit in a
 * house, is true; and a supposition that leads to a contradiction is false.
 *
 * Long ones are too many to list, so one is reported only if it is the shortest yet to its
 * conclusion.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"
#include "solver/techniques/nonet-forcing-net.h"

typedef struct
{
  const NonetFinder *finder;
  NonetForcingNetKind kind;
  const NonetClues *clues;
  guint8 shortest[2][NONET_SIDE + 1][NONET_CELLS]; /* by conclusion, in links; 0 for none */
  NonetForcingNet *nets;
  NonetForcingNet *net_of[NONET_SIDE + 1][NONET_CELLS];
  int n_nets;

  /* For Nishio, by whether it holds and by digit: the suppositions that it cannot refute. */
  NonetCells consistent[2][NONET_SIDE + 1];
} Search;

/* Suppositions of which one must be true. */
typedef struct
{
  NonetHouses houses;
  NonetCells cells;
  NonetDigits digits;
  int count;
  NonetForcingNet *nets[NONET_SIDE];
} Cases;

static int
rate (const Search *search, int n_links)
{
  return search->finder->rating + nonet_links_rate_length (n_links - 2);
}

static gboolean
wants_proof (const Search *search, NonetChainLink conclusion, int n_links)
{
  int shortest = search->shortest[conclusion.holds][conclusion.digit][conclusion.cell];

  return n_links <= (shortest != 0 ? shortest - 1 : NONET_MAX_LINKS) &&
         nonet_finder_wants (search->finder, rate (search, n_links));
}

static gboolean
report (Search *search, NonetStep *step, NonetChainLink conclusion)
{
  step->rating = rate (search, step->n_links);
  search->shortest[conclusion.holds][conclusion.digit][conclusion.cell] = step->n_links;

  if (conclusion.holds)
    {
      step->cell = conclusion.cell;
      step->digit = conclusion.digit;
    }
  else
    nonet_step_remove (step, search->finder->position, nonet_cells_of (conclusion.cell),
                       nonet_digits_of (conclusion.digit));

  return nonet_finder_report (search->finder, step);
}

static NonetChainLink
negate (NonetChainLink link)
{
  link.holds = !link.holds;

  return link;
}

static gboolean
try_contradiction (Search *search, NonetForcingNet *net)
{
  NonetChainLink supposed = net->facts[0].link;
  int goals[2] = { 0, net->n_facts - 1 };
  NonetBits proof;
  NonetStep step;

  if (!net->contradicted || !wants_proof (search, negate (supposed), net->facts[goals[1]].depth))
    return FALSE;

  goals[0] = nonet_forcing_net_find (net, negate (net->facts[goals[1]].link));
  proof = *nonet_forcing_net_prove (net, goals[0]);
  nonet_bits_unite (&proof, nonet_forcing_net_prove (net, goals[1]));
  if (!wants_proof (search, negate (supposed), nonet_bits_count (&proof)))
    return FALSE;

  step = (NonetStep){
    .cells = nonet_cells_of (supposed.cell),
    .digits = nonet_digits_of (supposed.digit),
  };
  nonet_forcing_net_write (net, goals, G_N_ELEMENTS (goals), &step);

  return report (search, &step, negate (supposed));
}

static gboolean
try_conclusion (Search *search, const Cases *cases, NonetChainLink conclusion)
{
  int goals[NONET_SIDE];
  int least = 0;
  int n_links = 0;
  NonetStep step;

  for (int i = 0; i < cases->count; i++)
    {
      goals[i] = nonet_forcing_net_find (cases->nets[i], conclusion);
      least += cases->nets[i]->facts[goals[i]].depth;
    }

  if (!wants_proof (search, conclusion, least))
    return FALSE;

  for (int i = 0; i < cases->count; i++)
    {
      nonet_forcing_net_prove (cases->nets[i], goals[i]);
      n_links += cases->nets[i]->facts[goals[i]].length;
    }

  if (!wants_proof (search, conclusion, n_links))
    return FALSE;

  step = (NonetStep){ .houses = cases->houses, .cells = cases->cells, .digits = cases->digits };

  for (int i = 0; i < cases->count; i++)
    nonet_forcing_net_write (cases->nets[i], &goals[i], 1, &step);

  return report (search, &step, conclusion);
}

/* The cells for which every case has the same to say of @digit, other than the cases themselves. */
static NonetCells
find_agreement (const Cases *cases, gboolean holds, int digit)
{
  NonetCells cells = nonet_digits_has (cases->digits, digit) ? ~cases->cells : NONET_ALL_CELLS;

  for (int i = 0; i < cases->count; i++)
    cells &= cases->nets[i]->known[holds][digit];

  return cells;
}

static gboolean
try_cases (Search *search, Cases cases)
{
  NONET_FOREACH_DIGIT (digit, cases.digits)
    NONET_FOREACH_CELL (cell, cases.cells)
      cases.nets[cases.count++] = search->net_of[digit][cell];

  if (cases.count < 2)
    return FALSE;

  if (!nonet_finder_spend (search->finder))
    return TRUE;

  for (int holds = TRUE; holds >= FALSE; holds--)
    for (int digit = 1; digit <= NONET_SIDE; digit++)
      NONET_FOREACH_CELL (cell, find_agreement (&cases, holds, digit))
        if (try_conclusion (search, &cases, (NonetChainLink){ cell, digit, holds }))
          return TRUE;

  return FALSE;
}

static gboolean
try_cells (Search *search)
{
  const NonetPosition *position = search->finder->position;

  NONET_FOREACH_CELL (cell, position->empty)
    if (try_cases (search, (Cases){ 0, nonet_cells_of (cell), position->candidates[cell] }))
      return TRUE;

  return FALSE;
}

static gboolean
try_houses (Search *search)
{
  const NonetFinder *finder = search->finder;

  for (int house = 0; house < finder->rules->n_houses; house++)
    for (int digit = 1; digit <= NONET_SIDE; digit++)
      {
        NonetCells places = nonet_finder_get_places (finder, house, digit);

        if (try_cases (search, (Cases){ nonet_houses_of (house), places, nonet_digits_of (digit) }))
          return TRUE;
      }

  return FALSE;
}

/* If all nine of a digit can be placed in agreement with a supposition, Nishio cannot refute it.
 * Finding such a layout is quicker than following the net.
 */
static gboolean
is_consistent (Search *search, int cell, int digit, gboolean holds)
{
  const NonetRules *rules = search->finder->rules;
  NonetCells places = search->finder->position->places[digit];
  NonetCells open = places & ~(holds ? rules->peers[cell] : nonet_cells_of (cell));
  NonetCells layout;

  if (nonet_cells_has (search->consistent[holds][digit], cell))
    return TRUE;

  layout = nonet_layout_find (rules, 0, open, nonet_rules_get_touched_houses (rules, places));

  if (layout == 0)
    return FALSE;

  search->consistent[TRUE][digit] |= layout;
  search->consistent[FALSE][digit] |= ~layout;

  return TRUE;
}

/* Follows the candidate both ways, and keeps the net on which it holds. */
static gboolean
try_candidate (Search *search, int cell, int digit)
{
  NonetForcingNet *net = &search->nets[search->n_nets++];

  search->net_of[digit][cell] = net;

  for (int holds = search->kind == NONET_NET_STATIC; holds <= TRUE; holds++)
    {
      if (!nonet_finder_spend (search->finder))
        return TRUE;

      if (search->kind == NONET_NET_ONE_DIGIT && is_consistent (search, cell, digit, holds))
        continue;

      nonet_forcing_net_follow (net, search->finder->position, search->clues, search->kind,
                                (NonetChainLink){ cell, digit, holds });
      if (try_contradiction (search, net))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_forcing_chains (const NonetFinder *finder)
{
  gboolean nishio = finder->technique == NONET_TECHNIQUE_NISHIO;
  gboolean dynamic = finder->technique == NONET_TECHNIQUE_DYNAMIC_FORCING_CHAIN;
  gboolean by_cell = dynamic || finder->technique == NONET_TECHNIQUE_CELL_FORCING_CHAIN;
  gboolean by_house = dynamic || finder->technique == NONET_TECHNIQUE_HOUSE_FORCING_CHAIN;
  NonetForcingNetKind kind = nishio    ? NONET_NET_ONE_DIGIT
                             : dynamic ? NONET_NET_DYNAMIC
                                       : NONET_NET_STATIC;
  const NonetPosition *position = finder->position;
  g_autoptr (NonetClues) clues =
      !nishio && finder->rules->n_constraints > 0 ? nonet_clues_new (finder->rules) : NULL;
  Search search = { .finder = finder, .kind = kind, .clues = clues };
  g_autofree NonetForcingNet *nets =
      g_new (NonetForcingNet, nonet_position_count_candidates (position));

  search.nets = nets;

  NONET_FOREACH_CELL (cell, position->empty)
    NONET_FOREACH_DIGIT (digit, position->candidates[cell])
      if (try_candidate (&search, cell, digit))
        return TRUE;

  return (by_cell && try_cells (&search)) || (by_house && try_houses (&search));
}
