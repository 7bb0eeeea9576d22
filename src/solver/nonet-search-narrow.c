#include "config.h"

#include "solver/nonet-search-narrow.h"

#include "core/nonet-combinations.h"

/* With more room than this between a term's bounds, its combinations rule out next to nothing. */
#define MAX_SLACK 3

/* A term, split into the cells that are down to one candidate and those that are not. */
typedef struct
{
  int size;
  guint8 cells[NONET_SIDE];
  NonetDigits candidates[NONET_SIDE];
  NonetDigits available; /* in any of those cells */
  int known;             /* the sum of the other cells */
  int least;             /* bounds on the sum of the undecided cells */
  int most;
} Term;

static inline gboolean
has_several (NonetDigits digits)
{
  return (digits & (digits - 1)) != 0;
}

static void
view_update (NonetSearchView *view, const NonetSearchState *state)
{
  for (int index = 0; index < NONET_SIDE; index++)
    {
      NonetCells lost = view->places[index] & ~state->places[index];

      NONET_FOREACH_CELL (cell, lost)
        view->candidates[cell] &= ~(1U << index);

      view->changed |= lost;
      view->places[index] = state->places[index];
    }
}

static void
remove_digits (NonetSearchState *state, NonetSearchView *view, int cell, NonetDigits digits)
{
  NONET_FOREACH_DIGIT (digit, digits)
    state->places[digit - 1] &= ~nonet_cells_of (cell);

  view->candidates[cell] &= ~digits;
}

/* Each cell takes the lowest digit, from its own lowest candidate up, that no other has taken. */
static void
term_find_bounds (Term *term)
{
  guint low = 0;
  guint high = 0; /* mirrored, so that the same carry finds the highest free digit */

  term->least = term->most = 0;

  for (int i = 0; i < term->size; i++)
    {
      guint digits = term->candidates[i];
      guint lowest = (low + (digits & -digits)) & ~low;
      guint highest = (high + (1U << (NONET_SIDE - g_bit_storage (digits)))) & ~high;

      low |= lowest;
      high |= highest;
      term->least += __builtin_ctz (lowest) + 1;
      term->most += NONET_SIDE - __builtin_ctz (highest);
    }
}

static gboolean
term_init (Term *term, const NonetSearchView *view, NonetCells cells)
{
  term->size = term->known = term->available = 0;

  NONET_FOREACH_CELL (cell, cells)
    {
      NonetDigits digits = view->candidates[cell];

      if (digits == 0)
        return FALSE;

      if (has_several (digits))
        {
          term->cells[term->size] = cell;
          term->candidates[term->size++] = digits;
          term->available |= digits;
        }
      else
        term->known += nonet_digits_first (digits);
    }

  term_find_bounds (term);

  return TRUE;
}

/* If the undecided cells could hold @combination, adds to @kept what each of them could hold. */
static gboolean
term_try (const Term *term, NonetDigits combination, NonetDigits kept[NONET_SIDE])
{
  NonetDigits once = 0;
  NonetDigits twice = 0;
  NonetDigits forced = 0;

  for (int i = 0; i < term->size; i++)
    {
      NonetDigits digits = term->candidates[i] & combination;

      if (!has_several (digits))
        {
          if ((digits & ~forced) == 0)
            return FALSE;

          forced |= digits;
        }

      twice |= once & digits;
      once |= digits;
    }

  for (int i = 0; i < term->size; i++)
    {
      NonetDigits digits = term->candidates[i] & combination;

      if ((digits & ~twice) != 0)
        digits &= ~twice;
      else if (has_several (digits))
        digits &= ~forced;

      kept[i] |= digits;
    }

  return TRUE;
}

/* The term must hold @digit, so a cell that sees all its places there cannot. */
static void
term_claim (const Term *term, NonetSearchState *state, const NonetRules *rules, int digit)
{
  NonetCells seen = NONET_ALL_CELLS;

  for (int i = 0; i < term->size; i++)
    if (nonet_digits_has (term->candidates[i], digit))
      seen &= rules->peers[term->cells[i]];

  state->places[digit - 1] &= ~seen;
}

/* Keeps the candidates that let the undecided cells add up to between @least and @most. */
static gboolean
term_narrow (const Term *term,
             NonetSearchState *state,
             NonetSearchView *view,
             const NonetRules *rules,
             int least,
             int most)
{
  NonetDigits kept[NONET_SIDE] = { 0 };
  NonetDigits needed = NONET_ALL_DIGITS;

  for (int sum = least; sum <= most; sum++)
    {
      const NonetCombinations *combinations = nonet_combinations_get (term->size, sum);

      for (int i = 0; i < combinations->count; i++)
        {
          NonetDigits combination = combinations->sets[i];

          if ((combination & ~term->available) == 0 && term_try (term, combination, kept))
            needed &= combination;
        }
    }

  for (int i = 0; i < term->size; i++)
    {
      if (kept[i] == 0)
        return FALSE;

      remove_digits (state, view, term->cells[i], term->candidates[i] & ~kept[i]);
    }

  NONET_FOREACH_DIGIT (digit, needed)
    term_claim (term, state, rules, digit);

  return TRUE;
}

static gboolean
narrow_sum (NonetSearchState *state,
            NonetSearchView *view,
            const NonetRules *rules,
            const NonetSearchSum *sum)
{
  Term terms[NONET_SEARCH_MAX_TERMS];
  int above = sum->total;  /* how far the total is above the least that the terms can make */
  int below = -sum->total; /* and below the most */

  for (int i = 0; i < sum->n_terms; i++)
    {
      Term *term = &terms[i];
      gboolean adds = sum->terms[i].sign > 0;

      if (!term_init (term, view, sum->terms[i].cells))
        return FALSE;

      above -= sum->terms[i].sign * (term->known + (adds ? term->least : term->most));
      below += sum->terms[i].sign * (term->known + (adds ? term->most : term->least));
    }

  if (above < 0 || below < 0)
    return FALSE;

  for (int i = 0; i < sum->n_terms; i++)
    {
      const Term *term = &terms[i];
      gboolean adds = sum->terms[i].sign > 0;
      int least = MAX (term->least, term->most - (adds ? below : above));
      int most = MIN (term->most, term->least + (adds ? above : below));

      if (term->size == 0 || most - least > MAX_SLACK ||
          (least == term->least && most == term->most && least < most))
        continue;

      if (!term_narrow (term, state, view, rules, least, most))
        return FALSE;
    }

  return TRUE;
}

void
nonet_search_view_init (NonetSearchView *self)
{
  for (int index = 0; index < NONET_SIDE; index++)
    self->places[index] = NONET_ALL_CELLS;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    self->candidates[cell] = NONET_ALL_DIGITS;

  self->changed = NONET_ALL_CELLS;
}

gboolean
nonet_search_narrow (NonetSearchState *state,
                     NonetSearchView *view,
                     const NonetRules *rules,
                     const NonetSearchSums *sums)
{
  view_update (view, state);

  for (int i = 0; i < sums->count; i++)
    {
      const NonetSearchSum *sum = &sums->items[i];

      if ((sum->cells & view->changed) == 0 && sum->cells != 0)
        continue;

      if (!narrow_sum (state, view, rules, sum))
        {
          state->culprits = sum->cells & state->open;
          return FALSE;
        }
    }

  view->changed = 0;

  return TRUE;
}
