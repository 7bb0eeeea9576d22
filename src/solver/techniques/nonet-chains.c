/* Alternating chains. If the first vertex does not hold then the last does, so whatever clashes
 * with both goes. When the two also clash with each other the chain is a loop, and the same is true
 * at each of its weak links. Between two ends, only the shortest chain is found.
 *
 * Of two vertices with a strong link at least one holds, and of two with a weak link at most one.
 * A vertex without a strong link can be in no chain, and is left out of the graph.
 */

#include "config.h"

#include "solver/nonet-clues.h"
#include "solver/nonet-sum.h"
#include "solver/techniques/nonet-sets.h"

#define MIN_LENGTH 4

/* A graph has room for 64 vertices a word, and leaves out any more. */
#define PLAIN_WORDS 8
#define MAX_WORDS 24
#define MAX_VERTICES (MAX_WORDS * 64)

/* The scale knows a chain of one digit with up to three strong links as a pattern. It reaches
 * groups in other chains only by way of Nishio.
 */
#define MAX_PATTERN_LENGTH 6
#define RATING_X_CHAIN 66
#define RATING_MIXED_LOOP 70
#define RATING_GROUPED 75

typedef enum
{
  WITH_HOUSES = 1 << 0, /* strong links between the two places of a digit in a house */
  WITH_CELLS = 1 << 1,  /* strong links between the two candidates of a cell */
  WITH_GROUPS = 1 << 2, /* a place may be all that a line has of a region */
  WITH_SETS = 1 << 3,   /* strong links between two digits of an almost locked set */

  WITH_BOTH = WITH_HOUSES | WITH_CELLS,
} GraphFlags;

/* A set of vertices. Only the words that its graph has are in use. */
typedef struct
{
  guint64 words[MAX_WORDS];
} Vertices;

typedef struct
{
  NonetCells cells;
  NonetCells peers;    /* common to all of @cells */
  NonetChainLink link; /* only its cell, digit and group */
  Vertices strong;
  Vertices weak;
  Vertices onward; /* by a weak link and then a strong one */
} Vertex;

typedef struct
{
  const NonetFinder *finder;
  GraphFlags flags;
  GArray *sets;      /* of NonetSet, or NULL */
  NonetClues *clues; /* NULL unless relations give weak links */
  int n_words;
  int n_vertices;

  /* By digit: the cells that are a vertex on their own, their vertices, and those of groups. */
  NonetCells singles[NONET_SIDE + 1];
  int n_groups[NONET_SIDE + 1];
  guint16 single_at[NONET_SIDE + 1][NONET_CELLS];
  guint16 groups[NONET_SIDE + 1][MAX_VERTICES];
  Vertex vertices[MAX_VERTICES];
} Graph;

/* Some of the places of a digit in a house. */
typedef struct
{
  NonetCells cells;
  int group; /* as in NonetChainLink */
} Part;

static inline void
vertices_add (Vertices *self, int vertex)
{
  self->words[vertex / 64] |= (guint64)1 << (vertex % 64);
}

static inline gboolean
vertices_has (const Vertices *self, int vertex)
{
  return (self->words[vertex / 64] >> (vertex % 64) & 1) != 0;
}

static inline void
vertices_unite (Vertices *self, const Vertices *other, int n_words)
{
  for (int i = 0; i < n_words; i++)
    self->words[i] |= other->words[i];
}

static inline gboolean
is_single (const Vertex *vertex)
{
  return !nonet_cells_are_several (vertex->cells);
}

static int
ensure_vertex (Graph *self, Part part, int digit)
{
  gboolean is_group = nonet_cells_are_several (part.cells);
  int cell = nonet_cells_first (part.cells);
  Vertex *vertex = &self->vertices[self->n_vertices];

  if (!is_group && nonet_cells_has (self->singles[digit], cell))
    return self->single_at[digit][cell];

  for (int i = 0; is_group && i < self->n_groups[digit]; i++)
    if (self->vertices[self->groups[digit][i]].cells == part.cells)
      return self->groups[digit][i];

  vertex->cells = part.cells;
  vertex->peers = nonet_rules_get_common_peers (self->finder->rules, part.cells);
  vertex->link =
      (NonetChainLink){ .cell = cell, .digit = digit, .group = is_group ? part.group : 0 };

  for (int i = 0; i < self->n_words; i++)
    vertex->strong.words[i] = vertex->weak.words[i] = vertex->onward.words[i] = 0;

  if (is_group)
    self->groups[digit][self->n_groups[digit]++] = self->n_vertices;
  else
    {
      self->singles[digit] |= part.cells;
      self->single_at[digit][cell] = self->n_vertices;
    }

  return self->n_vertices++;
}

static void
add_strong_link (Graph *self, Part part, int digit, Part other_part, int other_digit)
{
  int one;
  int other;

  if (self->n_vertices + 2 > self->n_words * 64)
    return;

  one = ensure_vertex (self, part, digit);
  other = ensure_vertex (self, other_part, other_digit);
  vertices_add (&self->vertices[one].strong, other);
  vertices_add (&self->vertices[other].strong, one);
}

/* Lines cut a region into parts, and regions a line. */
static void
link_groups (Graph *self, int house, NonetCells places, int digit)
{
  const NonetRules *rules = self->finder->rules;
  gboolean is_region = (nonet_houses_of (house) & NONET_REGIONS) != 0;
  NonetHouses crossing = nonet_rules_get_touched_houses (rules, places);
  Part parts[NONET_MAX_HOUSES];
  int n_parts = 0;

  NONET_FOREACH_HOUSE (other, crossing & (is_region ? ~NONET_REGIONS : NONET_REGIONS))
    if ((places & ~rules->houses[other].cells) != 0)
      parts[n_parts++] =
          (Part){ places & rules->houses[other].cells, 1 + (is_region ? other : house) };

  for (int i = 0; i < n_parts; i++)
    for (int j = 0; j < i; j++)
      if ((parts[i].cells | parts[j].cells) == places)
        add_strong_link (self, parts[j], digit, parts[i], digit);
}

static void
link_places (Graph *self, int house, int digit)
{
  const NonetFinder *finder = self->finder;
  NonetCells places = nonet_finder_get_places (finder, house, digit);
  NonetCells rest = places & (places - 1);

  if (rest != 0 && !nonet_cells_are_several (rest))
    add_strong_link (self, (Part){ places & ~rest }, digit, (Part){ rest }, digit);
  else if (rest != 0 && (self->flags & WITH_GROUPS) != 0)
    link_groups (self, house, places, digit);
}

static NonetHouses
get_linking_houses (const Graph *self, int digit)
{
  if ((self->flags & WITH_GROUPS) != 0)
    return nonet_rules_get_houses (self->finder->rules);

  return nonet_finder_get_houses_with_two (self->finder, digit);
}

static void
link_candidates (Graph *self, int cell)
{
  NonetDigits digits = self->finder->position->candidates[cell];
  Part part = { nonet_cells_of (cell) };

  if (nonet_digits_count (digits) == 2)
    add_strong_link (self, part, nonet_digits_first (digits), part, nonet_digits_last (digits));
}

/* A digit that no other cell could take from the set, or lose to it, is in no chain. */
static void
link_set (Graph *self, const NonetSet *set)
{
  int members[NONET_SIDE];
  int count = 0;

  if (self->n_vertices + NONET_SIDE > self->n_words * 64)
    return;

  NONET_FOREACH_DIGIT (digit, set->digits)
    if (set->sight[digit] != 0)
      members[count++] =
          ensure_vertex (self, (Part){ set->cells & self->finder->position->places[digit] }, digit);

  for (int i = 0; i < count; i++)
    for (int j = 0; j < count; j++)
      if (i != j)
        vertices_add (&self->vertices[members[i]].strong, members[j]);
}

static inline void
add_weak_link (Graph *self, Vertex *vertex, int other)
{
  vertices_add (&vertex->weak, other);
  vertices_unite (&vertex->onward, &self->vertices[other].strong, self->n_words);
}

/* Links @vertex to those of @digits in @cell that are vertices. */
static inline void
add_links_in_cell (Graph *self, Vertex *vertex, int cell, NonetDigits digits)
{
  NONET_FOREACH_DIGIT (digit, digits & self->finder->position->candidates[cell])
    if (nonet_cells_has (self->singles[digit], cell))
      add_weak_link (self, vertex, self->single_at[digit][cell]);
}

/* In a cage with two empty cells, a digit in one leaves a single digit for the other. */
static void
add_cage_links (Graph *self, Vertex *vertex)
{
  const NonetPosition *position = self->finder->position;
  const NonetCage *cage = nonet_rules_get_cage (position->rules, vertex->link.cell);
  NonetSum sum =
      cage != NULL ? nonet_sum_of_empty (position, cage->cells, cage->sum) : (NonetSum){ 0 };
  int partner = CLAMP (sum.total - vertex->link.digit, 0, NONET_SIDE + 1);

  if (nonet_cells_count (sum.cells) == 2)
    add_links_in_cell (self, vertex, nonet_cells_first (sum.cells & ~vertex->cells),
                       ~nonet_digits_of (partner));
}

/* A digit rules out all but its partners in a related cell. */
static void
add_relation_links (Graph *self, Vertex *vertex)
{
  NonetChainLink link = vertex->link;

  NONET_FOREACH_CELL (cell, self->clues != NULL ? self->clues->related[link.cell] : 0)
    add_links_in_cell (
        self, vertex, cell,
        ~nonet_clues_get_partners (self->clues, link.cell, nonet_digits_of (link.digit), cell));
}

static void
add_weak_links (Graph *self, int index)
{
  Vertex *vertex = &self->vertices[index];
  int digit = vertex->link.digit;

  if ((self->flags & WITH_BOTH) == WITH_BOTH && is_single (vertex))
    {
      add_links_in_cell (self, vertex, vertex->link.cell, ~nonet_digits_of (digit));
      add_cage_links (self, vertex);
      add_relation_links (self, vertex);
    }

  NONET_FOREACH_CELL (peer, vertex->peers & self->singles[digit])
    add_weak_link (self, vertex, self->single_at[digit][peer]);

  for (int i = 0; i < self->n_groups[digit]; i++)
    if ((self->vertices[self->groups[digit][i]].cells & ~vertex->peers) == 0)
      add_weak_link (self, vertex, self->groups[digit][i]);
}

static Graph *
graph_new (const NonetFinder *finder, GraphFlags flags)
{
  Graph *self = g_new (Graph, 1);

  /* Most of the rest is never used. */
  memset (self, 0, offsetof (Graph, single_at));
  self->finder = finder;
  self->flags = flags;
  self->sets = (flags & WITH_SETS) != 0 ? nonet_sets_list_for_chains (finder) : NULL;
  self->n_words = self->sets != NULL ? MAX_WORDS : PLAIN_WORDS;

  if ((flags & WITH_BOTH) == WITH_BOTH && finder->rules->n_constraints > 0)
    self->clues = nonet_clues_new (finder->rules);

  if ((flags & WITH_CELLS) != 0)
    NONET_FOREACH_CELL (cell, finder->position->empty)
      link_candidates (self, cell);

  if ((flags & WITH_HOUSES) != 0)
    for (int digit = 1; digit <= NONET_SIDE; digit++)
      NONET_FOREACH_HOUSE (house, get_linking_houses (self, digit))
        link_places (self, house, digit);

  for (guint i = 0; self->sets != NULL && i < self->sets->len; i++)
    link_set (self, &g_array_index (self->sets, NonetSet, i));

  self->n_words = (self->n_vertices + 63) / 64;

  for (int i = 0; i < self->n_vertices; i++)
    add_weak_links (self, i);

  return self;
}

static void
graph_free (Graph *self)
{
  g_clear_pointer (&self->sets, g_array_unref);
  g_clear_pointer (&self->clues, nonet_clues_free);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Graph, graph_free)

static int
find_house_of_all_places (const NonetFinder *finder, NonetCells cells, int digit)
{
  NONET_FOREACH_HOUSE (house, nonet_rules_get_common_houses (finder->rules, cells))
    if (nonet_finder_get_places (finder, house, digit) == cells)
      return house;

  g_assert_not_reached ();
}

/* The smallest set that gives two vertices their strong link, unless a cell or a house does. */
static const NonetSet *
graph_find_set (const Graph *self, const Vertex *one, const Vertex *other)
{
  const NonetCells *places = self->finder->position->places;

  if (self->sets == NULL || one->link.digit == other->link.digit)
    return NULL;

  for (guint i = 0; i < self->sets->len; i++)
    {
      const NonetSet *set = &g_array_index (self->sets, NonetSet, i);

      if ((set->cells & places[one->link.digit]) == one->cells &&
          (set->cells & places[other->link.digit]) == other->cells)
        return set->size > 1 ? set : NULL;
    }

  g_assert_not_reached ();
}

/* Writes the two links that say that @from does not hold, and so @to does. */
static void
graph_get_strong_link (const Graph *self,
                       const Vertex *from,
                       const Vertex *to,
                       NonetChainLink *links)
{
  const NonetPosition *position = self->finder->position;
  const NonetSet *set = graph_find_set (self, from, to);

  links[0] = set != NULL ? nonet_set_get_link (set, position, from->link.digit) : from->link;
  links[1] = set != NULL ? nonet_set_get_link (set, position, to->link.digit) : to->link;
  links[1].holds = TRUE;

  if (set != NULL)
    links[1].reason = NONET_REASON_LAST_IN_SET;
  else if (from->link.digit != to->link.digit)
    links[1].reason = NONET_REASON_LAST_DIGIT;
  else
    {
      links[1].reason = NONET_REASON_LAST_PLACE;
      links[1].house =
          find_house_of_all_places (self->finder, from->cells | to->cells, to->link.digit);
    }
}

static NonetReason
get_weak_reason (const Graph *graph, const Vertex *from, const Vertex *to)
{
  NonetDigits partners = NONET_ALL_DIGITS;

  if (from->link.digit == to->link.digit && (to->cells & ~from->peers) == 0)
    return NONET_REASON_PEER;

  if (from->cells == to->cells)
    return NONET_REASON_SAME_CELL;

  if (graph->clues != NULL)
    partners = nonet_clues_get_partners (graph->clues, from->link.cell,
                                         nonet_digits_of (from->link.digit), to->link.cell);

  return nonet_digits_has (partners, to->link.digit) ? NONET_REASON_CAGE_SUM
                                                     : NONET_REASON_RELATION;
}

/* A search by breadth from one vertex. Its arrays are indexed by whether a vertex holds. */
typedef struct
{
  const NonetFinder *finder;
  const Graph *graph;
  int start;
  Vertices reached[2];
  guint16 parents[2][MAX_VERTICES];
  guint16 frontier[2][MAX_VERTICES];
  int n_frontier[2];
  guint8 shortest[NONET_SIDE + 1][NONET_CELLS]; /* by removal: the chain reported for it, or 0 */
} Walk;

static gboolean
wants_loops (const NonetFinder *finder)
{
  return finder->technique == NONET_TECHNIQUE_ALTERNATING_LOOP;
}

static int
rate (const NonetFinder *finder, GraphFlags flags, int length)
{
  gboolean grouped = (flags & WITH_GROUPS) != 0;
  int base = finder->rating;

  if (finder->technique == NONET_TECHNIQUE_X_CHAIN)
    {
      if (length <= MAX_PATTERN_LENGTH)
        return base + grouped;

      base = RATING_X_CHAIN;
    }
  else if (wants_loops (finder))
    {
      base = flags == WITH_BOTH ? RATING_MIXED_LOOP : base;
      length -= 2;
    }

  return (grouped ? MAX (base, RATING_GROUPED) : base) + nonet_links_rate_length (length);
}

static gboolean
wants_length (const Walk *walk, int length)
{
  return nonet_finder_wants (walk->finder, rate (walk->finder, walk->graph->flags, length));
}

/* The cells in which @digit clashes with @vertex. */
static NonetCells
get_clashes (const Vertex *vertex, int digit)
{
  if (digit == vertex->link.digit)
    return vertex->peers;

  return is_single (vertex) ? vertex->cells : 0;
}

/* The digits that can clash with both. */
static NonetDigits
get_digits_at_stake (const Vertex *one, const Vertex *other)
{
  NonetDigits digits = nonet_digits_of (one->link.digit) | nonet_digits_of (other->link.digit);

  return one->cells == other->cells ? NONET_ALL_DIGITS : digits;
}

static gboolean
has_clashes (const Walk *walk, int first, int last)
{
  const Vertex *one = &walk->graph->vertices[first];
  const Vertex *other = &walk->graph->vertices[last];
  const NonetCells *places = walk->finder->position->places;
  NonetCells clashes = 0;

  /* Two digits can only clash with the same candidate if their cells see each other, or are one. */
  if (one->link.digit != other->link.digit &&
      ((one->cells & (other->peers | other->cells)) | (other->cells & one->peers)) == 0)
    return FALSE;

  NONET_FOREACH_DIGIT (digit, get_digits_at_stake (one, other))
    clashes |= get_clashes (one, digit) & get_clashes (other, digit) & places[digit];

  return clashes != 0;
}

static void
remove_clashes (NonetStep *step, const Walk *walk, int first, int last)
{
  const Vertex *one = &walk->graph->vertices[first];
  const Vertex *other = &walk->graph->vertices[last];

  NONET_FOREACH_DIGIT (digit, get_digits_at_stake (one, other))
    nonet_step_remove (step, walk->finder->position,
                       get_clashes (one, digit) & get_clashes (other, digit),
                       nonet_digits_of (digit));
}

/* FALSE if the path meets a vertex twice, other than at its two ends: a shorter chain is hidden in
 * it. */
static gboolean
trace_path (const Walk *walk, int end, int length, int *path)
{
  Vertices met = { 0 };

  for (int i = length - 1; i >= 0; i--)
    {
      path[i] = i == length - 1 ? end : walk->parents[(i + 1) % 2][path[i + 1]];
      if (vertices_has (&met, path[i]) && (i > 0 || path[i] != end))
        return FALSE;

      vertices_add (&met, path[i]);
    }

  return TRUE;
}

static gboolean
report_path (const Walk *walk, const int *path, int length)
{
  const Graph *graph = walk->graph;
  NonetStep step = { .rating = rate (walk->finder, graph->flags, length), .n_links = length };

  for (int i = 0; i < length; i++)
    {
      const Vertex *vertex = &graph->vertices[path[i]];

      if (i % 2 == 0)
        graph_get_strong_link (graph, vertex, &graph->vertices[path[i + 1]], &step.links[i]);
      if (i % 2 == 0 && i > 0)
        step.links[i].reason = get_weak_reason (graph, &graph->vertices[path[i - 1]], vertex);

      step.links[i].cause = MAX (i - 1, 0);
      step.cells |= vertex->cells | nonet_link_get_set (step.links[i], walk->finder->rules);
      step.digits |= nonet_digits_of (vertex->link.digit);

      if (i == length - 1 || (i % 2 == 1 && wants_loops (walk->finder)))
        remove_clashes (&step, walk, path[i], path[(i + 1) % length]);
    }

  return nonet_finder_report (walk->finder, &step);
}

static inline gboolean
is_end (const Walk *walk, int end)
{
  /* A chain reads both ways, so one is enough. One that ends at its start proves that true. */
  if (end < walk->start)
    return FALSE;

  return wants_loops (walk->finder) ? vertices_has (&walk->graph->vertices[end].weak, walk->start)
                                    : has_clashes (walk, walk->start, end);
}

/* Sets make chains countless, so there one must be the shortest yet for some removal. */
static gboolean
note_if_new (Walk *walk, int end, int length)
{
  const Vertex *one = &walk->graph->vertices[walk->start];
  const Vertex *other = &walk->graph->vertices[end];
  gboolean is_new = FALSE;

  NONET_FOREACH_DIGIT (digit, get_digits_at_stake (one, other))
    NONET_FOREACH_CELL (cell, get_clashes (one, digit) & get_clashes (other, digit) &
                                  walk->finder->position->places[digit])
      if (walk->shortest[digit][cell] == 0 || length < walk->shortest[digit][cell])
        {
          walk->shortest[digit][cell] = length;
          is_new = TRUE;
        }

  return is_new;
}

static gboolean
try_end (Walk *walk, int end, int length)
{
  int path[NONET_MAX_LINKS];

  return is_end (walk, end) && trace_path (walk, end, length, path) &&
         (walk->graph->sets == NULL || note_if_new (walk, end, length)) &&
         report_path (walk, path, length);
}

/* Most walks find nothing, which shows sooner without keeping track of the way. */
static gboolean
may_reach_end (const Walk *walk)
{
  const Graph *graph = walk->graph;
  int n_words = graph->n_words;
  Vertices reached = { 0 };
  Vertices done = { 0 };
  gboolean grown = TRUE;

  vertices_unite (&reached, &graph->vertices[walk->start].strong, n_words);

  for (int length = 2; grown && wants_length (walk, length); length += 2)
    {
      Vertices next = reached;

      grown = FALSE;

      for (int word = 0; word < n_words; word++)
        for (guint64 fresh = reached.words[word] & ~done.words[word]; fresh != 0;
             fresh &= fresh - 1)
          {
            int end = word * 64 + __builtin_ctzll (fresh);

            if (length >= MIN_LENGTH && is_end (walk, end))
              return TRUE;

            vertices_unite (&next, &graph->vertices[end].onward, graph->n_words);
            grown = TRUE;
          }

      done = reached;
      reached = next;
    }

  return FALSE;
}

/* Finds the vertices that hold, or do not, for the first time after one more link. */
static void
advance (Walk *walk, gboolean holds)
{
  int n_words = walk->graph->n_words;
  int count = 0;

  for (int i = 0; i < walk->n_frontier[!holds]; i++)
    {
      int from = walk->frontier[!holds][i];
      const Vertex *vertex = &walk->graph->vertices[from];
      const Vertices *next = holds ? &vertex->strong : &vertex->weak;

      for (int word = 0; word < n_words; word++)
        {
          guint64 fresh = next->words[word] & ~walk->reached[holds].words[word];

          walk->reached[holds].words[word] |= fresh;

          for (; fresh != 0; fresh &= fresh - 1)
            {
              int to = word * 64 + __builtin_ctzll (fresh);

              walk->parents[holds][to] = from;
              walk->frontier[holds][count++] = to;
            }
        }
    }

  walk->n_frontier[holds] = count;
}

static gboolean
walk_from (Walk *walk, int start)
{
  walk->start = start;
  if (!may_reach_end (walk))
    return FALSE;

  walk->reached[FALSE] = walk->reached[TRUE] = (Vertices){ 0 };
  walk->frontier[FALSE][0] = start;
  walk->n_frontier[FALSE] = 1;
  vertices_add (&walk->reached[FALSE], start);

  for (int length = 2; length <= NONET_MAX_LINKS && walk->n_frontier[FALSE] > 0; length += 2)
    {
      if (!wants_length (walk, length))
        break;

      advance (walk, TRUE);

      for (int i = 0; length >= MIN_LENGTH && i < walk->n_frontier[TRUE]; i++)
        if (try_end (walk, walk->frontier[TRUE][i], length))
          return TRUE;

      advance (walk, FALSE);
    }

  return FALSE;
}

static gboolean
find_in_graph (const NonetFinder *finder, GraphFlags flags)
{
  g_autoptr (Graph) graph = NULL;
  Walk walk = { .finder = finder };

  if (!nonet_finder_wants (finder, rate (finder, flags, MIN_LENGTH)))
    return FALSE;

  graph = graph_new (finder, flags);
  walk.graph = graph;

  for (int start = 0; start < graph->n_vertices; start++)
    if (!nonet_finder_spend (finder) || walk_from (&walk, start))
      return TRUE;

  return FALSE;
}

/* The plainer graphs come first, since their chains are easier. */
gboolean
nonet_find_chains (const NonetFinder *finder)
{
  static const GraphFlags graphs[NONET_N_TECHNIQUES][5] = {
    [NONET_TECHNIQUE_X_CHAIN] = { WITH_HOUSES, WITH_HOUSES | WITH_GROUPS },
    [NONET_TECHNIQUE_XY_CHAIN] = { WITH_CELLS },
    [NONET_TECHNIQUE_ALTERNATING_CHAIN] = { WITH_BOTH, WITH_BOTH | WITH_GROUPS },
    [NONET_TECHNIQUE_ALS_CHAIN] = { WITH_BOTH | WITH_GROUPS | WITH_SETS },
    [NONET_TECHNIQUE_ALTERNATING_LOOP] = { WITH_HOUSES, WITH_CELLS, WITH_BOTH,
                                           WITH_BOTH | WITH_GROUPS },
  };

  for (const GraphFlags *flags = graphs[finder->technique]; *flags != 0; flags++)
    if (find_in_graph (finder, *flags))
      return TRUE;

  return FALSE;
}
