#include "pictures/nonet-lattice.h"

#include <math.h>

/* The crossings that are tried form a square of this side, with the seed in its middle. */
#define SPAN (2 * NONET_SIDE + 2)
#define SEED (NONET_SIDE * SPAN + NONET_SIDE)

/* A line is sought in steps of a fortieth of a cell. It is darker than the paper within FLANK steps
 * on both sides, in each of the pieces of its length, which a digit is not.
 */
#define STEPS 40
#define REACH 8
#define FLANK 6
#define N_PIECES 4
#define SAMPLES_PER_PIECE 3
#define MIN_DEPTH 2.0

/* A grid has 100 crossings, and 180 edges of which 36 are its frame. */
#define MIN_CROSSINGS 50
#define MIN_EDGES 115
/* In the corner of a larger grid, 20 of its lines run on. */
#define MIN_STUBS 15

typedef struct
{
  NonetVector at;
  NonetVector right; /* to the next crossing */
  NonetVector down;
} Frame;

typedef struct
{
  const NonetImage *gray;
  double min_depth; /* of a line, in levels of gray */
  double stiffness; /* the square of how many cells a fit takes in */
  NonetVector at[SPAN * SPAN];
  gboolean tried[SPAN * SPAN];
  int found[SPAN * SPAN];
  int n_found;
} Growth;

/* Writes how deep a line from @from to @from + @along is, at each step @across from -REACH on. */
static void
measure_depths (const NonetImage *gray,
                NonetVector from,
                NonetVector along,
                NonetVector across,
                double depths[2 * REACH + 1])
{
  for (int piece = 0; piece < N_PIECES; piece++)
    {
      double profile[2 * (REACH + FLANK) + 1] = { 0 };

      for (int sample = 0; sample < SAMPLES_PER_PIECE; sample++)
        {
          double share = (piece + (sample + 0.5) / SAMPLES_PER_PIECE) / N_PIECES;
          NonetVector middle = nonet_vector_move (from, along, 0.08 + 0.84 * share);

          for (int step = -REACH - FLANK; step <= REACH + FLANK; step++)
            profile[REACH + FLANK + step] += nonet_image_sample (
                gray, nonet_vector_move (middle, across, 1.0 * step / STEPS), 0);
        }

      for (int i = 0; i <= 2 * REACH; i++)
        {
          const double *line = profile + FLANK + i;
          double before = 0, after = 0, depth;

          for (int step = 1; step <= FLANK; step++)
            {
              before = MAX (before, line[-step]);
              after = MAX (after, line[step]);
            }

          depth = MAX (MIN (before, after) - *line, 0) / SAMPLES_PER_PIECE;
          depths[i] = piece == 0 ? depth : MIN (depths[i], depth);
        }
    }
}

/* Moves @at across to the line that runs through it, on one side or both. Gives that one's depth.
 */
static double
snap_to_line (const NonetImage *gray, NonetVector *at, NonetVector along, NonetVector across)
{
  double depths[2 * REACH + 1], behind[2 * REACH + 1];
  double best_score = 0;
  int best = REACH, first, last;

  measure_depths (gray, *at, along, across, depths);
  measure_depths (gray, nonet_vector_move (*at, along, -1), along, across, behind);

  for (int i = 0; i <= 2 * REACH; i++)
    {
      double score = (depths[i] += behind[i]) / (16 + (i - REACH) * (i - REACH));

      if (score > best_score)
        {
          best_score = score;
          best = i;
        }
    }

  for (first = best; first > 0 && depths[first - 1] > 0.7 * depths[best];)
    first--;
  for (last = best; last < 2 * REACH && depths[last + 1] > 0.7 * depths[best];)
    last++;

  *at = nonet_vector_move (*at, across, ((first + last) / 2.0 - REACH) / STEPS);

  return depths[best];
}

/* Gives the depth of the fainter line. */
static double
snap_to_crossing (const NonetImage *gray, Frame *frame)
{
  double depth = snap_to_line (gray, &frame->at, frame->right, frame->down);

  return fmin (depth, snap_to_line (gray, &frame->at, frame->down, frame->right));
}

/* Fits a frame to the other crossings by least squares, in which the nearest weigh most. */
static Frame
predict (const Growth *self, int node)
{
  double w = 0, wx = 0, wy = 0, xx = 0, xy = 0, yy = 0, determinant;
  NonetVector sum = { 0 }, by_x = { 0 }, by_y = { 0 };
  Frame frame = { 0 };

  for (int i = 0; i < self->n_found; i++)
    {
      int other = self->found[i];
      int x = other % SPAN - node % SPAN;
      int y = other / SPAN - node / SPAN;
      double spread = x * x + y * y + self->stiffness;
      double weight = other == node ? 0 : 1 / (spread * spread * spread);

      w += weight;
      wx += weight * x;
      wy += weight * y;
      xx += weight * x * x;
      xy += weight * x * y;
      yy += weight * y * y;
      sum = nonet_vector_move (sum, self->at[other], weight);
      by_x = nonet_vector_move (by_x, self->at[other], weight * x);
      by_y = nonet_vector_move (by_y, self->at[other], weight * y);
    }

  xx -= wx * wx / w;
  xy -= wx * wy / w;
  yy -= wy * wy / w;
  by_x = nonet_vector_move (by_x, sum, -wx / w);
  by_y = nonet_vector_move (by_y, sum, -wy / w);
  determinant = xx * yy - xy * xy;

  frame.right = nonet_vector_move (frame.right, by_x, yy / determinant);
  frame.right = nonet_vector_move (frame.right, by_y, -xy / determinant);
  frame.down = nonet_vector_move (frame.down, by_y, xx / determinant);
  frame.down = nonet_vector_move (frame.down, by_x, -xy / determinant);
  frame.at = nonet_vector_move (frame.at, sum, 1 / w);
  frame.at = nonet_vector_move (frame.at, frame.right, -wx / w);
  frame.at = nonet_vector_move (frame.at, frame.down, -wy / w);

  return frame;
}

static gboolean
plant (Growth *self, const NonetSquare *seed)
{
  static const int nodes[] = { SEED, SEED + 1, SEED + SPAN + 1, SEED + SPAN };
  NonetVector right = nonet_vector_between (seed->corners[0], seed->corners[1]);
  NonetVector down = nonet_vector_between (seed->corners[0], seed->corners[3]);
  double faintest = INFINITY;

  for (int i = 0; i < 4; i++)
    {
      Frame frame = { seed->corners[i], right, down };

      faintest = fmin (faintest, snap_to_crossing (self->gray, &frame));
      if (faintest < MIN_DEPTH)
        return FALSE;

      self->at[nodes[i]] = frame.at;
      self->tried[nodes[i]] = TRUE;
      self->found[self->n_found++] = nodes[i];
    }

  self->min_depth = MAX (MIN_DEPTH, faintest / 16);

  return TRUE;
}

static gboolean
spread (Growth *self, NonetBudget *budget)
{
  for (int i = 0; i < self->n_found; i++)
    for (int way = 0; way < 9; way++)
      {
        int x = self->found[i] % SPAN + way % 3 - 1;
        int y = self->found[i] / SPAN + way / 3 - 1;
        int node = y * SPAN + x;
        Frame frame;

        if (MIN (x, y) < 0 || MAX (x, y) >= SPAN || self->tried[node])
          continue;

        if (!nonet_budget_spend (budget, 1))
          return FALSE;

        self->tried[node] = TRUE;
        frame = predict (self, node);
        if (snap_to_crossing (self->gray, &frame) > self->min_depth)
          self->found[self->n_found++] = node;
        self->at[node] = frame.at;
      }

  return TRUE;
}

/* Of the deepest line within @reach steps of the one @from a place @to another. */
static double
get_depth (const NonetImage *gray, NonetVector from, NonetVector to, int reach)
{
  NonetVector along = nonet_vector_between (from, to);
  double depths[2 * REACH + 1];
  double depth = 0;

  measure_depths (gray, from, along, (NonetVector){ -along.y, along.x }, depths);
  for (int i = REACH - reach; i <= REACH + reach; i++)
    depth = MAX (depth, depths[i]);

  return depth;
}

/* 0 if no line joins @node to the next by @step; else 1, and a little more for a deeper line. */
static double
rate_edge (const Growth *self, int node, int step)
{
  double depth;

  if (node + step >= SPAN * SPAN || !self->tried[node] || !self->tried[node + step])
    return 0;

  depth = get_depth (self->gray, self->at[node], self->at[node + step], 2);

  return depth > self->min_depth ? 1 + depth / 1000 : 0;
}

/* For the ten lines that run by @step from the crossing @first on. 0 if an inner one is missing. */
static double
rate_lines (const double *edges, int first, int step)
{
  double total = 0;

  for (int line = 0; line <= NONET_SIDE; line++)
    {
      double sum = 0;

      for (int i = 0; i < NONET_SIDE; i++)
        sum += edges[first + line * (SPAN + 1 - step) + i * step];

      if (sum < 3 && line % NONET_SIDE != 0)
        return 0;

      total += sum;
    }

  return total;
}

/* How many ends of those ten lines run on for another cell. */
static int
count_stubs (const double *edges, int first, int step)
{
  int n = 0;

  for (int line = 0; line <= NONET_SIDE; line++)
    {
      int start = first + line * (SPAN + 1 - step);

      n += (start >= step && edges[start - step] > 0) + (edges[start + NONET_SIDE * step] > 0);
    }

  return n;
}

/* The top left of the nine by nine cells with the most lines, or -1. Counts the edges. */
static int
choose_corner (const Growth *self, NonetLattice *lattice)
{
  double level[SPAN * SPAN], upright[SPAN * SPAN];
  int best = -1;

  lattice->n_edges = MIN_EDGES;

  for (int node = 0; node < SPAN * SPAN; node++)
    {
      level[node] = rate_edge (self, node, 1);
      upright[node] = rate_edge (self, node, SPAN);
    }

  for (int y = 0; y + NONET_SIDE < SPAN; y++)
    for (int x = 0; x + NONET_SIDE < SPAN; x++)
      {
        int node = y * SPAN + x;
        double rating = rate_lines (level, node, 1) + rate_lines (upright, node, SPAN);

        if (rating > lattice->n_edges)
          {
            lattice->n_edges = rating;
            best = node;
          }
      }

  lattice->goes_on =
      best >= 0 && count_stubs (level, best, 1) + count_stubs (upright, best, SPAN) >= MIN_STUBS;

  return best;
}

/* In cells, how far a crossing is from where the others point. */
static double
get_miss (const Growth *self, int node)
{
  Frame frame = predict (self, node);
  NonetVector miss = nonet_vector_between (frame.at, self->at[node]);

  return hypot (miss.x, miss.y) / hypot (frame.right.x, frame.right.y);
}

static void
forget_outside (Growth *self, int corner)
{
  for (int i = self->n_found - 1; i >= 0 && self->n_found > MIN_CROSSINGS; i--)
    {
      int x = self->found[i] % SPAN - corner % SPAN;
      int y = self->found[i] / SPAN - corner / SPAN;

      if (MIN (x, y) < 0 || MAX (x, y) > NONET_SIDE)
        self->found[i] = self->found[--self->n_found];
    }
}

/* On a side without a frame, what looked like crossings are notes or text. The side is the line
 * that runs by @step from the crossing @first.
 */
static void
forget_if_open (Growth *self, int first, int step)
{
  int n_edges = 0;

  for (int i = 0; i < NONET_SIDE; i++)
    n_edges += rate_edge (self, first + i * step, step) > 0;

  if (n_edges > NONET_SIDE / 2)
    return;

  for (int i = self->n_found - 1; i >= 0 && self->n_found > MIN_CROSSINGS; i--)
    if (step == 1 ? self->found[i] / SPAN == first / SPAN : self->found[i] % SPAN == first % SPAN)
      self->found[i] = self->found[--self->n_found];
}

/* Crossings jump about where lines run side by side, as round tiles or cages. */
static gboolean
is_rough (const Growth *self)
{
  int n_rough = 0;

  for (int i = 0; i < self->n_found; i++)
    n_rough += get_miss (self, self->found[i]) > 0.05;

  return n_rough > self->n_found / 2;
}

/* In a screenshot nearly all crossings lie on straight lines. The others were drawn aside by notes
 * or cages, and if they are side by side they bear each other out.
 */
static void
align_if_straight (Growth *self)
{
  Growth straight = *self;

  straight.stiffness = 10 * NONET_CELLS;
  for (int halvings = 0; halvings < 3; halvings++)
    for (int i = straight.n_found - 1; i >= 0 && straight.n_found > MIN_CROSSINGS; i--)
      if (get_miss (&straight, straight.found[i]) > ldexp (0.1, -halvings))
        straight.found[i] = straight.found[--straight.n_found];

  if (straight.n_found < 0.85 * self->n_found)
    return;

  for (int i = 0; i < self->n_found; i++)
    if (get_miss (&straight, self->found[i]) > 0.06)
      self->at[self->found[i]] = predict (&straight, self->found[i]).at;
}

/* Keeps the crossings that were found where the others bear them out, and fits the rest. */
static void
fill (NonetLattice *self, Growth *growth, int corner)
{
  gboolean rough = is_rough (growth);

  if (rough)
    growth->stiffness = NONET_CELLS;
  else
    align_if_straight (growth);

  for (int i = growth->n_found - 1; i >= 0 && growth->n_found > MIN_CROSSINGS; i--)
    if (!rough && get_miss (growth, growth->found[i]) > 0.1)
      growth->found[i] = growth->found[--growth->n_found];

  for (int y = 0; y <= NONET_SIDE; y++)
    for (int x = 0; x <= NONET_SIDE; x++)
      {
        int node = corner + y * SPAN + x;

        self->crossings[y][x] = predict (growth, node).at;
        for (int i = 0; i < growth->n_found && !rough; i++)
          if (growth->found[i] == node)
            self->crossings[y][x] = growth->at[node];
      }
}

/* A grid may lose its frame to the edge of the image, but no part of a digit. */
static gboolean
is_whole (const NonetLattice *self, const NonetImage *gray)
{
  for (int i = 0; i < 4; i++)
    {
      NonetVector at = nonet_lattice_locate (self, i % 2 == 0 ? 0.3 : 8.7, i < 2 ? 0.3 : 8.7);

      if (!(at.x >= 0 && at.y >= 0 && at.x < gray->width && at.y < gray->height))
        return FALSE;
    }

  return TRUE;
}

/* In a texture there are lines wherever one looks, through the cells as well as between them. */
static gboolean
is_texture (const NonetLattice *self, const NonetImage *gray)
{
  int n_crossed = 0;

  for (int y = 0; y < NONET_SIDE; y++)
    for (int x = 0; x < NONET_SIDE; x++)
      n_crossed += 2 * get_depth (gray, nonet_lattice_locate (self, x, y + 0.5),
                                  nonet_lattice_locate (self, x + 1, y + 0.5), REACH) >
                   get_depth (gray, self->crossings[y][x], self->crossings[y][x + 1], REACH);

  return n_crossed > NONET_CELLS / 2;
}

gboolean
nonet_lattice_grow (NonetLattice *self,
                    const NonetImage *gray,
                    const NonetSquare *seed,
                    NonetBudget *budget)
{
  Growth growth = { .gray = gray, .stiffness = 2 };
  int corner;

  if (!nonet_budget_spend (budget, 4) || !plant (&growth, seed) || !spread (&growth, budget) ||
      growth.n_found < MIN_CROSSINGS)
    return FALSE;

  corner = choose_corner (&growth, self);
  if (corner < 0)
    return FALSE;

  forget_outside (&growth, corner);
  for (int line = 0; line <= NONET_SIDE; line += NONET_SIDE)
    {
      forget_if_open (&growth, corner + line * SPAN, 1);
      forget_if_open (&growth, corner + line, SPAN);
    }
  fill (self, &growth, corner);

  return is_whole (self, gray) && !is_texture (self, gray);
}

NonetVector
nonet_lattice_locate (const NonetLattice *self, double column, double row)
{
  int x = MIN ((int)column, NONET_SIDE - 1);
  int y = MIN ((int)row, NONET_SIDE - 1);

  return nonet_vector_mix (
      nonet_vector_mix (self->crossings[y][x], self->crossings[y][x + 1], column - x),
      nonet_vector_mix (self->crossings[y + 1][x], self->crossings[y + 1][x + 1], column - x),
      row - y);
}
