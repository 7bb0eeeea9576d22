/* The functions that tell each technique, a file a family. Private to the coach. */

#pragma once

#include "coach/nonet-names.h"
#include "solver/nonet-sum.h"

G_BEGIN_DECLS

/* nonet-tell-singles.c */
void nonet_tell_hidden_single (NonetTeller *teller);
void nonet_tell_naked_single (NonetTeller *teller);

/* nonet-tell-locked.c */
void nonet_tell_locked (NonetTeller *teller);
/* Parts for other tellers: that in @area, called @name, the step's one digit can only be in its
 * cells; and why that rules the digit out where the step removes it.
 */
void nonet_tell_places (NonetTeller *teller, NonetCells area, const char *name);
void nonet_tell_lock (NonetTeller *teller);

/* nonet-tell-subsets.c */
void nonet_tell_naked_subset (NonetTeller *teller);
void nonet_tell_hidden_subset (NonetTeller *teller);
void nonet_tell_leftovers (NonetTeller *teller);

/* nonet-tell-cages.c */
void nonet_tell_cage_remainder (NonetTeller *teller);
void nonet_tell_cage_combination (NonetTeller *teller);
void nonet_tell_cage_digit (NonetTeller *teller);
void nonet_tell_cage_claiming (NonetTeller *teller);
/* Parts for other tellers: what is left of @cage; and the ways, with all of @required, in which
 * cells that were just named and that all differ can make up @sum.
 */
NonetSum nonet_tell_cage_sum (NonetTeller *teller, const NonetCage *cage);
void nonet_tell_combinations (NonetTeller *teller, const NonetSum *sum, NonetDigits required);

/* nonet-tell-forty-five.c */
void nonet_tell_forty_five (NonetTeller *teller);
/* A part for other tellers: what the step's houses and cages leave for its cells. */
void nonet_tell_count (NonetTeller *teller);

/* nonet-tell-totals.c */
void nonet_tell_permutations (NonetTeller *teller);
void nonet_tell_innies_and_outies (NonetTeller *teller);
void nonet_tell_hidden_cage (NonetTeller *teller);
/* A part for other tellers: why the step's cells add up to its sum. */
void nonet_tell_total (NonetTeller *teller);

/* nonet-tell-clashes.c */
void nonet_tell_split_cage (NonetTeller *teller);
void nonet_tell_cage_clash (NonetTeller *teller);
void nonet_tell_killer_subset (NonetTeller *teller);

/* nonet-tell-chains.c */
void nonet_tell_chain (NonetTeller *teller);
void nonet_tell_loop (NonetTeller *teller);
void nonet_tell_forcing_chain (NonetTeller *teller);

/* nonet-tell-almost-locked.c */
void nonet_tell_als_xz (NonetTeller *teller);
void nonet_tell_als_xy_wing (NonetTeller *teller);
void nonet_tell_sue_de_coq (NonetTeller *teller);

/* nonet-tell-cases.c, parts for other tellers. */
/* Says where @digit can go in @house, and returns those cells. */
NonetCells nonet_tell_house_places (NonetTeller *teller, int house, int digit);
void nonet_tell_candidates (NonetTeller *teller, NonetCells cells);
/* Says that @digit in any of @targets would rule it out of all @places, which were just named. */
void nonet_tell_sight (NonetTeller *teller, int digit, NonetCells places, NonetCells targets);
/* Concludes, in a frame of its own, from the one removed digit being in one of @ends. */
void nonet_tell_ends (NonetTeller *teller, NonetCells ends);

/* nonet-tell-fish.c */
void nonet_tell_fish (NonetTeller *teller);
void nonet_tell_finned_fish (NonetTeller *teller);
void nonet_tell_turbot (NonetTeller *teller);

/* nonet-tell-wings.c */
void nonet_tell_pivot_wing (NonetTeller *teller);
void nonet_tell_w_wing (NonetTeller *teller);

/* nonet-tell-coloring.c */
void nonet_tell_coloring (NonetTeller *teller);

/* nonet-tell-uniqueness.c */
void nonet_tell_rectangle_1 (NonetTeller *teller);
void nonet_tell_rectangle_2 (NonetTeller *teller);
void nonet_tell_rectangle_3 (NonetTeller *teller);
void nonet_tell_rectangle_4 (NonetTeller *teller);
void nonet_tell_hidden_rectangle (NonetTeller *teller);
void nonet_tell_bug (NonetTeller *teller);

G_END_DECLS
