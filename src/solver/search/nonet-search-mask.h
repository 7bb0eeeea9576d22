/* Mask: a set of cells, with a copy of its part in each house.
 *
 * A house has a lane of 16 bits, whose lowest nine are its cells in reading order. A question about
 * a house is then a question about one number, and a vector asks it of many houses at once,
 * whatever their shapes. Only the first MASK_LANES houses have a lane. Any others bind the search
 * through their peers alone, which is enough: nine different digits are all the digits.
 */

#pragma once

#include "core/nonet-rules.h"

#ifdef NONET_SEARCH_AVX2
#include <immintrin.h>
#define VECTOR_LANES 16
#else
#define VECTOR_LANES 8
#endif

#define MASK_LANES 32
#define MASK_VECTORS (MASK_LANES / VECTOR_LANES)
/* The first vectors hold the rows, and so every cell. */
#define ROW_VECTORS (MASK_VECTORS / 2)

/* A box crosses six lines. Further overlaps, as with a diagonal, go unused, which is safe. */
#define N_OVERLAPS 6

#define LANE_CELLS 0x01ff
/* In the mask of a digit: the house does not hold it yet. */
#define LANE_LACKING 0x8000

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare */
#define UNROLLED_FOR(i, count) _Pragma ("GCC unroll 9") for (int i = 0; i < (count); i++)
/* NOLINTEND(bugprone-macro-parentheses) */

G_STATIC_ASSERT (NONET_FIRST_EXTRA <= MASK_LANES && NONET_FIRST_ROW == 0);

typedef guint16 Vector __attribute__ ((vector_size (VECTOR_LANES * sizeof (guint16))));

/* Bit n stands for the house in lane n. */
typedef guint32 LaneSet;

typedef union
{
  Vector vectors[MASK_VECTORS];
  guint16 lanes[MASK_LANES];
  guint64 words[MASK_LANES / 4];
} Mask;

/* The bits that are set in any lane. */
static inline guint16
vector_fold (Vector vector)
{
  Mask mask;
  guint64 word = 0;

  mask.vectors[0] = vector;
  UNROLLED_FOR (i, VECTOR_LANES / 4)
    word |= mask.words[i];

  word |= word >> 32;

  return (guint16)(word | word >> 16);
}

/* All bits of the first @count lanes, which may be more than there are. */
static inline Vector
vector_first_lanes (int count)
{
  static const Mask numbers = { .lanes = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } };

  return (Vector)(numbers.vectors[0] < (guint16)count);
}

/* Takes the first cell out of each lane that has LANE_LACKING, which stays. */
static inline Vector
vector_drop_first (Vector vector)
{
#ifdef NONET_SEARCH_AVX2
  return vector & (Vector)_mm256_subs_epi16 ((__m256i)vector, _mm256_set1_epi16 (1));
#else
  return vector & ((vector - 1) | LANE_LACKING);
#endif
}

/* Zero in just those lanes where either is. */
static inline Vector
vector_keep_zeros (Vector one, Vector other)
{
#ifdef NONET_SEARCH_AVX2
  return (Vector)_mm256_min_epu16 ((__m256i)one, (__m256i)other);
#else
  return one & ~(Vector)(other == 0);
#endif
}

static inline void
mask_add (Mask *self, const Mask *other)
{
  UNROLLED_FOR (v, MASK_VECTORS)
    self->vectors[v] |= other->vectors[v];
}

static inline void
mask_keep (Mask *self, const Mask *other)
{
  UNROLLED_FOR (v, MASK_VECTORS)
    self->vectors[v] &= other->vectors[v];
}

static inline void
mask_remove (Mask *self, const Mask *other)
{
  UNROLLED_FOR (v, MASK_VECTORS)
    self->vectors[v] &= ~other->vectors[v];
}

/* The houses whose lanes are not zero. */
static inline LaneSet
mask_get_houses (const Mask *self)
{
#ifdef NONET_SEARCH_AVX2
  __m256i bytes = _mm256_packs_epi16 ((__m256i)self->vectors[0], (__m256i)self->vectors[1]);
  __m256i empty = _mm256_cmpeq_epi8 (bytes, _mm256_setzero_si256 ());

  return ~_mm256_movemask_epi8 (_mm256_permute4x64_epi64 (empty, _MM_SHUFFLE (3, 1, 2, 0)));
#else
  const Vector bits = { 1, 2, 4, 8, 16, 32, 64, 128 };
  LaneSet houses = 0;

  UNROLLED_FOR (half, 2)
    {
      Mask marks;

      marks.vectors[0] = ((Vector)(self->vectors[2 * half] != 0) & bits) |
                         ((Vector)(self->vectors[2 * half + 1] != 0) & bits << 8);
      /* The product adds up the four lanes of a word in its highest. */
      houses |= (marks.words[0] | marks.words[1]) * 0x0001000100010001 >> 48 << 16 * half;
    }

  return houses;
#endif
}

/* The 36 cells of the four rows from @first on. */
static inline guint64
mask_get_rows (const Mask *self, int first)
{
  const guint16 *rows = &self->lanes[first];
  guint64 word = rows[0] | (guint64)rows[1] << 16 | (guint64)rows[2] << 32 | (guint64)rows[3] << 48;

  word = (word & 0x000001ff000001ff) | (word >> 7 & 0x0003fe000003fe00);

  return (word & 0x3ffff) | (word >> 14 & 0xffffc0000);
}

/* Reads only the rows. */
static inline NonetCells
mask_get_cells (const Mask *self)
{
  return mask_get_rows (self, 0) | (NonetCells)mask_get_rows (self, 4) << 36 |
         (NonetCells)(self->lanes[8] & LANE_CELLS) << 72;
}

/* A puzzle's rules as masks. Each thread keeps those of the rules that it searched last. */
typedef struct
{
  Mask cells[NONET_CELLS];  /* each on its own */
  Mask peers[NONET_CELLS];  /* with LANE_LACKING in the cell's own houses */
  Mask all;                 /* likewise, in every house */
  Mask outside[N_OVERLAPS]; /* for each house: its cells that some other house does not share */
  guint8 cell_at[MASK_LANES][16];
  LaneSet other_houses[MASK_LANES][16]; /* all but those of that cell */
  NonetRules *rules;                    /* held, so that no other rules can take their address */
} Tables;

static void
tables_link_house (Tables *self, const NonetRules *rules, int house)
{
  Mask group = { 0 };

  group.lanes[house] = LANE_LACKING;

  for (int slot = 0; slot < NONET_SIDE; slot++)
    mask_add (&group, &self->cells[rules->cell_at[house][slot]]);

  for (int slot = 0; slot < NONET_SIDE; slot++)
    mask_add (&self->peers[rules->cell_at[house][slot]], &group);

  mask_add (&self->all, &group);
}

/* Adds the peers that share no lane with @cell, whichever rule they come from. */
static void
tables_link_other_peers (Tables *self, const NonetRules *rules, int cell)
{
  NONET_FOREACH_CELL (peer, rules->peers[cell] & ~mask_get_cells (&self->peers[cell]))
    mask_add (&self->peers[cell], &self->cells[peer]);

  mask_remove (&self->peers[cell], &self->cells[cell]);
}

static void
tables_find_overlaps (Tables *self, const NonetRules *rules, int house)
{
  int count = 0;

  for (int other = 0; other < rules->n_houses && count < N_OVERLAPS; other++)
    {
      NonetCells shared = rules->houses[house].cells & rules->houses[other].cells;
      guint16 outside = LANE_CELLS;

      if (other == house || !nonet_cells_are_several (shared))
        continue;

      NONET_FOREACH_CELL (cell, shared)
        outside &= ~self->cells[cell].lanes[house];

      self->outside[count++].lanes[house] = outside;
    }

  while (count < N_OVERLAPS)
    self->outside[count++].lanes[house] = LANE_CELLS;
}

static void
tables_fill (Tables *self, const NonetRules *rules)
{
  int n_lanes = MIN (rules->n_houses, MASK_LANES);

  g_clear_pointer (&self->rules, nonet_rules_unref);
  memset (self, 0, sizeof *self);
  self->rules = nonet_rules_ref ((NonetRules *)rules);

  for (int house = 0; house < n_lanes; house++)
    for (int slot = 0; slot < NONET_SIDE; slot++)
      {
        self->cell_at[house][slot] = rules->cell_at[house][slot];
        self->other_houses[house][slot] = ~(LaneSet)rules->houses_of[rules->cell_at[house][slot]];
        self->cells[rules->cell_at[house][slot]].lanes[house] = 1U << slot;
      }

  for (int house = 0; house < n_lanes; house++)
    {
      tables_link_house (self, rules, house);
      tables_find_overlaps (self, rules, house);
    }

  for (int cell = 0; cell < NONET_CELLS; cell++)
    tables_link_other_peers (self, rules, cell);
}

static void
tables_free (gpointer data)
{
  Tables *self = data;

  nonet_rules_unref (self->rules);
  g_aligned_free (self);
}

/* Valid until this thread asks for another. */
static const Tables *
tables_get (const NonetRules *rules)
{
  static GPrivate latest = G_PRIVATE_INIT (tables_free);
  Tables *self = g_private_get (&latest);

  if (self == NULL)
    {
      self = g_aligned_alloc0 (1, sizeof (Tables), sizeof (Mask));
      g_private_set (&latest, self);
    }

  if (self->rules != rules)
    tables_fill (self, rules);

  return self;
}
