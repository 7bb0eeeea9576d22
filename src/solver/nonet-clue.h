/* NonetClue: what the constraints say of some cells, as one of the few forms that techniques know.
 *
 * It looks at its own cells alone, and minds which of them see each other.
 */

#pragma once

#include "solver/nonet-balance.h"

/* Nobody keeps more ways in mind. A renban of two cells has as many. */
#define NONET_MAX_WAYS 8
#define NONET_MAX_PARTS 8

/* The ends of a sandwich. */
#define NONET_CRUSTS ((NonetDigits)0x101)

typedef enum
{
  NONET_CLUE_DIGITS,  /* its cells take only some digits: odd ones, or those that have a partner */
  NONET_CLUE_PAIR,    /* two cells, under all the relations between them */
  NONET_CLUE_CLUSTER, /* cells of a house that dots and lines join, under all their relations */
  NONET_CLUE_RISE,    /* a thermometer */
  NONET_CLUE_SET,     /* distinct digits: a renban, a cage without a sum, or a hidden window */
  NONET_CLUE_SUM,     /* an arrow, a little killer, or what the rule of 45 makes of several */
  NONET_CLUE_SANDWICH,
} NonetClueForm;

typedef struct _NonetClues NonetClues;

typedef struct
{
  NonetClueForm form;
  NonetCells cells;
  const NonetConstraint *constraint; /* of a pair, the first; NULL for a cluster, or with @houses */
  const NonetClues *owner;

  NonetDigits digits;     /* all that the cells can take, in the first form */
  NonetRelation relation; /* of a pair; peers are never partners with the same digit */
  gboolean only_rises;    /* a pair that says no more than its thermometer */
  NonetBalance balance;   /* of a sum */

  /* A sum by the rule of 45 is these houses less some cages and constraints, and a hidden window is
   * these houses less some extra ones.
   */
  NonetHouses houses;
  NonetHouses windows;
  NonetCells cages;
  int n_parts;
  const NonetConstraint *parts[NONET_MAX_PARTS];
} NonetClue;

/* Digits that some of a clue's cells can hold, in an order that is left open. */
typedef struct
{
  NonetCells cells;
  NonetCells ends; /* of a sandwich, whose @cells lie between them */
  guint8 counts[NONET_SIDE + 1];
  NonetDigits digits;
} NonetWay;

typedef struct
{
  int count;
  NonetWay ways[NONET_MAX_WAYS];
  NonetDigits allowed[NONET_CELLS]; /* by cell: what any of the ways leaves it */
} NonetWays;

/* Whether a person could go through its cells. Of a longer sum only the range is used, and of a
 * longer cluster nothing.
 */
gboolean nonet_clue_is_small (const NonetClue *self, const NonetOptions *options);
gboolean nonet_clue_is_possible (const NonetClue *self, const NonetOptions *options);
/* Keeps the @options that are part of some way to fill the cells. FALSE if there is none. */
gboolean nonet_clue_narrow (const NonetClue *self, NonetOptions *options);
/* Where @options cannot fill it: those of @cells that are to blame. It stays impossible while the
 * rest of them get their @wider options.
 */
NonetCells nonet_clue_find_causes (const NonetClue *self,
                                   const NonetOptions *options,
                                   const NonetOptions *wider,
                                   NonetCells cells);
/* Whether every way to fill the cells has @digit. */
gboolean nonet_clue_needs (const NonetClue *self, const NonetOptions *options, int digit);

/* FALSE if there are none or too many, or if the form is one that has no ways. */
gboolean nonet_clue_list_ways (const NonetClue *self, const NonetOptions *options, NonetWays *ways);
/* Likewise, for those that have @digit in one of @places. */
gboolean nonet_clue_list_ways_with (const NonetClue *self,
                                    const NonetOptions *options,
                                    NonetCells places,
                                    int digit,
                                    NonetWays *ways);

/* Bit n is set if n digits can lie between the ends of a sandwich of @sum. */
guint nonet_sandwich_get_lengths (int sum);
