#include "config.h"

#include "solver/nonet-equation.h"

#include "solver/nonet-sum.h"

typedef struct Walk Walk;

/* Receives each way to fill the cells, in Walk.digits. Returns TRUE to stop the walk. */
typedef gboolean (*FillingFunc) (const Walk *walk, gpointer data);

struct Walk
{
  int n_terms;
  int total;
  int cells[NONET_MAX_TERMS];
  int signs[NONET_MAX_TERMS];
  guint sees[NONET_MAX_TERMS]; /* bit n is set if the term sees the earlier term n */
  NonetDigits candidates[NONET_MAX_TERMS];
  int digits[NONET_MAX_TERMS];
  int least[NONET_MAX_TERMS + 1]; /* what the terms from this one on can come to */
  int most[NONET_MAX_TERMS + 1];
  FillingFunc func;
  gpointer data;
};

static Walk
plan_walk (const NonetEquation *self, const NonetRules *rules, const NonetDigits *candidates)
{
  Walk walk = { .total = self->total };

  NONET_FOREACH_CELL (cell, self->added | self->subtracted)
    {
      int term = walk.n_terms++;

      g_assert (term < NONET_MAX_TERMS);
      walk.cells[term] = cell;
      walk.signs[term] = nonet_cells_has (self->added, cell) ? 1 : -1;
      walk.candidates[term] = candidates[cell];

      for (int earlier = 0; earlier < term; earlier++)
        if (nonet_cells_has (rules->peers[cell], walk.cells[earlier]))
          walk.sees[term] |= 1U << earlier;
    }

  return walk;
}

/* The digits for @term that leave what the terms after it can come to. */
static inline NonetDigits
get_digits_in_range (const Walk *walk, int term, int rest)
{
  int low = walk->signs[term] > 0 ? rest - walk->most[term + 1] : walk->least[term + 1] - rest;
  int high = low + walk->most[term + 1] - walk->least[term + 1];

  return (NONET_ALL_DIGITS << CLAMP (low - 1, 0, NONET_SIDE)) &
         ((1U << CLAMP (high, 0, NONET_SIDE)) - 1);
}

static gboolean
fill_from (Walk *walk, int term, int rest)
{
  NonetDigits open;

  if (term == walk->n_terms)
    return rest == 0 && walk->func (walk, walk->data);

  open = walk->candidates[term] & get_digits_in_range (walk, term, rest);
  for (guint seen = walk->sees[term]; seen != 0; seen &= seen - 1)
    open &= ~nonet_digits_of (walk->digits[__builtin_ctz (seen)]);

  NONET_FOREACH_DIGIT (digit, open)
    {
      walk->digits[term] = digit;
      if (fill_from (walk, term + 1, rest - walk->signs[term] * digit))
        return TRUE;
    }

  return FALSE;
}

static gboolean
foreach_filling (Walk *walk, FillingFunc func, gpointer data)
{
  for (int term = walk->n_terms - 1; term >= 0; term--)
    {
      int low = walk->signs[term] * nonet_digits_first (walk->candidates[term]);
      int high = walk->signs[term] * nonet_digits_last (walk->candidates[term]);

      walk->least[term] = walk->least[term + 1] + MIN (low, high);
      walk->most[term] = walk->most[term + 1] + MAX (low, high);
    }

  walk->func = func;
  walk->data = data;

  return fill_from (walk, 0, walk->total);
}

static NonetDigits
collect_digits (const Walk *walk, NonetCells cells)
{
  NonetDigits digits = 0;

  for (int term = 0; term < walk->n_terms; term++)
    if (nonet_cells_has (cells, walk->cells[term]))
      digits |= nonet_digits_of (walk->digits[term]);

  return digits;
}

static gboolean
keep_filling (const Walk *walk, gpointer data)
{
  NonetFillings *fillings = data;

  if (fillings->count == NONET_MAX_CHOICES)
    return TRUE;

  for (int term = 0; term < walk->n_terms; term++)
    fillings->grids[fillings->count][walk->cells[term]] = (guint8)walk->digits[term];

  fillings->count++;

  return FALSE;
}

gboolean
nonet_equation_list_fillings (const NonetEquation *self,
                              const NonetPosition *position,
                              NonetFillings *fillings)
{
  Walk walk = plan_walk (self, position->rules, position->candidates);

  *fillings = (NonetFillings){ 0 };

  return !foreach_filling (&walk, keep_filling, fillings) && fillings->count > 0;
}

typedef struct
{
  GArray *fillings;
  guint most;
} Packing;

static gboolean
keep_packed (const Walk *walk, gpointer data)
{
  Packing *packing = data;
  guint64 packed = 0;

  for (int term = 0; term < walk->n_terms; term++)
    {
      guint64 digit = nonet_digits_of (walk->digits[term]);

      packed |= digit << (term * NONET_SIDE) | digit << NONET_TERMS_WIDTH;
    }

  g_array_append_val (packing->fillings, packed);

  return packing->fillings->len > packing->most;
}

GArray *
nonet_equation_pack_fillings (const NonetEquation *self, const NonetPosition *position, guint most)
{
  Walk walk = plan_walk (self, position->rules, position->candidates);
  g_autoptr (GArray) fillings = g_array_new (FALSE, FALSE, sizeof (guint64));

  return foreach_filling (&walk, keep_packed, &(Packing){ fillings, most })
             ? NULL
             : g_steal_pointer (&fillings);
}

static gboolean
keep_first (const Walk *walk, gpointer data)
{
  NonetDigits *kept = data;

  for (int term = 0; term < walk->n_terms; term++)
    kept[walk->cells[term]] |= nonet_digits_of (walk->digits[term]);

  return TRUE;
}

void
nonet_equation_narrow (const NonetEquation *self,
                       const NonetRules *rules,
                       const NonetDigits candidates[NONET_CELLS],
                       NonetDigits kept[NONET_CELLS])
{
  Walk walk = plan_walk (self, rules, candidates);

  for (int term = 0; term < walk.n_terms; term++)
    {
      int cell = walk.cells[term];

      NONET_FOREACH_DIGIT (digit, candidates[cell] & ~kept[cell])
        {
          walk.candidates[term] = nonet_digits_of (digit);
          foreach_filling (&walk, keep_first, kept);
        }

      walk.candidates[term] = candidates[cell] & kept[cell];
    }
}

static gboolean
keep_common (const Walk *walk, gpointer data)
{
  NonetDigits *needed = data;

  *needed &= collect_digits (walk, NONET_ALL_CELLS);

  return *needed == 0;
}

NonetDigits
nonet_equation_get_needed (const NonetEquation *self, const NonetPosition *position)
{
  Walk walk = plan_walk (self, position->rules, position->candidates);
  NonetDigits needed = nonet_position_collect (position, self->added | self->subtracted);

  foreach_filling (&walk, keep_common, &needed);

  return needed;
}

/* TRUE if there is no room for @set. */
static gboolean
add_choice (NonetChoices *choices, NonetDigits set)
{
  for (int i = 0; i < choices->count; i++)
    if (choices->sets[i] == set)
      return FALSE;

  if (choices->count == NONET_MAX_CHOICES)
    return TRUE;

  choices->sets[choices->count++] = set;

  return FALSE;
}

static gboolean
keep_choice (const Walk *walk, gpointer data)
{
  NonetChoices *choices = data;

  return add_choice (choices, collect_digits (walk, choices->cells));
}

gboolean
nonet_equation_list_choices (const NonetEquation *self,
                             const NonetPosition *position,
                             NonetCells part,
                             NonetChoices *choices)
{
  Walk walk = plan_walk (self, position->rules, position->candidates);

  *choices = (NonetChoices){ .cells = part };

  return !foreach_filling (&walk, keep_choice, choices) && choices->count > 0;
}

static gboolean
list_candidates (NonetChoices *choices, const NonetPosition *position, NonetCells cells)
{
  *choices = (NonetChoices){ .cells = cells };

  NONET_FOREACH_DIGIT (digit, nonet_position_collect (position, cells))
    if (add_choice (choices, nonet_digits_of (digit)))
      return FALSE;

  return choices->count > 0;
}

gboolean
nonet_choices_init (NonetChoices *self, const NonetPosition *position, NonetCells part)
{
  const NonetCage *cage = nonet_rules_get_cage (position->rules, nonet_cells_first (part));
  NonetSum rest;

  if (nonet_cells_count (part) == 1)
    return list_candidates (self, position, part);

  rest = nonet_sum_of_empty (position, cage->cells, cage->sum);

  return nonet_cells_count (rest.cells) <= NONET_MAX_TERMS &&
         nonet_equation_list_choices (&(NonetEquation){ rest.cells, 0, rest.total }, position, part,
                                      self);
}

gboolean
nonet_choices_init_sum (NonetChoices *self,
                        const NonetPosition *position,
                        NonetCells cells,
                        int total)
{
  return nonet_cells_count (cells) <= NONET_MAX_TERMS &&
         nonet_equation_list_choices (&(NonetEquation){ cells, 0, total }, position, cells, self);
}

NonetChoices
nonet_choices_beside (const NonetChoices *self, const NonetChoices *other)
{
  NonetChoices left = { .cells = self->cells };

  for (int i = 0; i < self->count; i++)
    for (int j = 0; j < other->count; j++)
      if ((self->sets[i] & other->sets[j]) == 0)
        add_choice (&left, self->sets[i]);

  return left;
}
