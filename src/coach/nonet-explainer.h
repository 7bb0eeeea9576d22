/* NonetExplainer: builds the explanation of one step. Private to the coach.
 *
 * A technique says whole sentences and sets marks, and both go to the present frame. Unless it
 * says otherwise, the place to look is the step's houses, cages or cells.
 */

#pragma once

#include <glib/gi18n.h>

#include "coach/nonet-explanation.h"
#include "solver/nonet-clues.h"
#include "solver/nonet-sum.h"

/* So many ways to fill a total are read at a glance. */
#define NONET_FEW_FILLINGS 3

typedef struct
{
  const NonetPosition *position;
  const NonetRules *rules;
  const NonetStep *step;
  NonetClues *clues;     /* NULL unless the step needs them */
  NonetMarks marks;      /* of the present frame; change them freely */
  gboolean is_concluded; /* the removals were told, and need only be marked */

  GString *text;
  GString *long_text;
  GPtrArray *strings;
  NonetExplanation *explanation;
} NonetExplainer;

void nonet_explainer_init (NonetExplainer *self,
                           const NonetPosition *position,
                           const NonetStep *step);
NonetExplanation *nonet_explainer_finish (NonetExplainer *self);

/* Formats a string that lasts until the explainer finishes. */
const char *nonet_explainer_print (NonetExplainer *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* A name that reads as @name in the text of a frame, and as @long_name in its long text. */
const char *nonet_explainer_name (NonetExplainer *self, const char *name, const char *long_name);

/* Adds a sentence, and gives it a capital. One that would overfill the frame starts the next. */
void nonet_explainer_say (NonetExplainer *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Likewise, unless the present frame has it already. */
void nonet_explainer_say_once (NonetExplainer *self, const char *sentence);
/* Adds to the long text alone a sentence that says what the picture shows. */
void nonet_explainer_describe (NonetExplainer *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Ends the present frame, if anything was said in it. The next starts with the same marks. */
void nonet_explainer_next_frame (NonetExplainer *self);

/* Sets where to look: tints @area, and says "Look at @name." */
void nonet_explainer_look_at (NonetExplainer *self, NonetCells area, const char *name);
/* Likewise, for a pattern of one @digit that is spread over the grid. */
void nonet_explainer_look_at_digit (NonetExplainer *self, int digit);

/* Draws those of the candidates of @cells that are among @digits, in the place of the notes. */
void nonet_explainer_show (NonetExplainer *self, NonetCells cells, NonetDigits digits);
/* Leaves only the candidates of all cells, over which a chain is drawn. */
void nonet_explainer_clear_marks (NonetExplainer *self);
/* Marks @digits in @cells, as far as they are candidates. */
void nonet_explainer_mark_key (NonetExplainer *self, NonetCells cells, NonetDigits digits);
void nonet_explainer_mark_other_key (NonetExplainer *self, NonetCells cells, NonetDigits digits);
/* Adds an arrow, unless it is there. One beyond NONET_MAX_ARROWS takes the place of the oldest. */
void nonet_explainer_add_arrow (NonetExplainer *self,
                                NonetNode from,
                                NonetNode to,
                                gboolean strong);

/* Marks the step's placement or removals, and says "So ...". This follows every technique. */
void nonet_explainer_conclude (NonetExplainer *self);

/* Translated names for use within a sentence. Each lasts until the explainer
 * finishes. No set or list may be empty.
 */

typedef enum
{
  NONET_LIST_AND,     /* "a, b and c" */
  NONET_LIST_OR,      /* "a, b or c" */
  NONET_LIST_CLAUSES, /* "a; b; and c", for items that have lists of their own */
} NonetListKind;

const char *nonet_name_list (NonetExplainer *self,
                             const char *const *items,
                             int count,
                             NonetListKind kind);

/* Likewise, for items that each have their own article in a language that has one. */
const char *nonet_name_nouns (NonetExplainer *self,
                              const char *const *items,
                              int count,
                              NonetListKind kind);

/* "1, 4 and 7", and "1, 4 or 7". */
const char *nonet_name_digits (NonetExplainer *self, NonetDigits digits);
const char *nonet_name_any_digit (NonetExplainer *self, NonetDigits digits);
/* "12, 13 or 15": @start plus @sign times each of @digits. */
const char *nonet_name_sums (NonetExplainer *self,
                             int start,
                             int sign,
                             NonetDigits digits,
                             NonetListKind kind);
/* Like nonet_name_digits(), but "4 to 9" where that is shorter. */
const char *nonet_name_run (NonetExplainer *self, NonetDigits numbers);
/* Like nonet_name_any_digit(), but "4 to 9" where that is shorter. */
const char *nonet_name_choice (NonetExplainer *self, NonetDigits digits);
/* "1+5+2": @sum, which is NULL for the first term, and then @digit. */
const char *nonet_name_plus (NonetExplainer *self, const char *sum, int digit);
/* "1+5 or 2+4". */
const char *nonet_name_combinations (NonetExplainer *self, const NonetCombinations *combinations);

/* "r3c5", "r3c5 and r4c5", and "r3c5 or r3c7". The long text has "row 3, column 5"; "column 5, rows
 * 3 and 4"; "row 3 (columns 5 and 7) and row 4 (column 6)"; and "row 3, column 5 or 7".
 */
const char *nonet_name_cell (NonetExplainer *self, int cell);
const char *nonet_name_term (NonetExplainer *self, int cell);
const char *nonet_name_cells (NonetExplainer *self, NonetCells cells);
const char *nonet_name_any_cell (NonetExplainer *self, NonetCells cells);
/* Cells of an @area that was just named: within a row, the long text has "column 5 or 7". */
const char *nonet_name_within (NonetExplainer *self,
                               NonetCells area,
                               NonetCells cells,
                               NonetListKind kind);

/* "row 3", "the top left box", "the region at row 1, column 4"; and "rows 2 and 7". */
const char *nonet_name_house (NonetExplainer *self, int house);
const char *nonet_name_houses (NonetExplainer *self, NonetHouses houses);

/* The cages that have any of @cells: "the 15 cage at row 1, column 2". */
const char *nonet_name_cages (NonetExplainer *self, NonetCells cells);

/* "the thermometer from r1c1 to r1c5"; a sandwich is its line, and a dot its cells. */
const char *nonet_name_constraint (NonetExplainer *self, const NonetConstraint *constraint);

/* A house, cage or line that has all of @cells, and keeps them apart. NULL if there is none. */
const char *nonet_name_shared (NonetExplainer *self, NonetCells cells);

/* What explains each technique, in nonet-explain-FAMILY.c. */
void nonet_explain_hidden_single (NonetExplainer *self);
void nonet_explain_naked_single (NonetExplainer *self);
void nonet_explain_locked (NonetExplainer *self);
void nonet_explain_naked_subset (NonetExplainer *self);
void nonet_explain_hidden_subset (NonetExplainer *self);
void nonet_explain_leftovers (NonetExplainer *self);
void nonet_explain_cage_remainder (NonetExplainer *self);
void nonet_explain_cage_combination (NonetExplainer *self);
void nonet_explain_cage_digit (NonetExplainer *self);
void nonet_explain_cage_claiming (NonetExplainer *self);
void nonet_explain_forty_five (NonetExplainer *self);
void nonet_explain_permutations (NonetExplainer *self);
void nonet_explain_hidden_cage (NonetExplainer *self);
void nonet_explain_split_cage (NonetExplainer *self);
void nonet_explain_cage_clash (NonetExplainer *self);
void nonet_explain_killer_subset (NonetExplainer *self);
void nonet_explain_clue_range (NonetExplainer *self);
void nonet_explain_clue_combination (NonetExplainer *self);
void nonet_explain_clue_digit (NonetExplainer *self);
void nonet_explain_clue_claiming (NonetExplainer *self);
void nonet_explain_clue_permutation (NonetExplainer *self);
void nonet_explain_clue_innies (NonetExplainer *self);
void nonet_explain_clue_relation (NonetExplainer *self);
void nonet_explain_clue_pointing (NonetExplainer *self);
void nonet_explain_clue_clash (NonetExplainer *self);
void nonet_explain_chain (NonetExplainer *self);
void nonet_explain_loop (NonetExplainer *self);
void nonet_explain_forcing_chain (NonetExplainer *self);
void nonet_explain_sum_chain (NonetExplainer *self);
void nonet_explain_death_blossom (NonetExplainer *self);
void nonet_explain_als_xz (NonetExplainer *self);
void nonet_explain_als_xy_wing (NonetExplainer *self);
void nonet_explain_sue_de_coq (NonetExplainer *self);
void nonet_explain_fish (NonetExplainer *self);
void nonet_explain_finned_fish (NonetExplainer *self);
void nonet_explain_complex_fish (NonetExplainer *self);
void nonet_explain_turbot (NonetExplainer *self);
void nonet_explain_pivot_wing (NonetExplainer *self);
void nonet_explain_w_wing (NonetExplainer *self);
void nonet_explain_coloring (NonetExplainer *self);
void nonet_explain_rectangle (NonetExplainer *self);
void nonet_explain_rectangle_3 (NonetExplainer *self);
void nonet_explain_rectangle_4 (NonetExplainer *self);
void nonet_explain_hidden_rectangle (NonetExplainer *self);
void nonet_explain_bug (NonetExplainer *self);

/* Parts that several techniques share. */

/* Says why none of the digits in @open fits the step's cell. */
void nonet_explain_missing (NonetExplainer *self, NonetDigits open);
/* Says where @digit can go in @house, and returns those cells. */
NonetCells nonet_explain_house_places (NonetExplainer *self, int house, int digit);
/* Says that in the step's house, or else its cage, its one digit can only be in its cells. Tints
 * that area, and returns it.
 */
NonetCells nonet_explain_places (NonetExplainer *self);
/* Says why the removed digits, which must be in the step's cells, are ruled out elsewhere. */
void nonet_explain_lock (NonetExplainer *self);
/* Says that what was just told leaves none of @digits for the rest of what is called @name. */
void nonet_explain_used_up (NonetExplainer *self, NonetDigits digits, const char *name);
/* Shows and says the candidates of @cells, taken together. */
void nonet_explain_candidates (NonetExplainer *self, NonetCells cells);
/* Says that @targets cannot have @digits, since they see all @places, which were just named. */
void nonet_explain_sight (NonetExplainer *self,
                          NonetDigits digits,
                          NonetCells places,
                          NonetCells targets);
/* Says that in any case @digit is in one of @places. */
void nonet_explain_somewhere (NonetExplainer *self, int digit, NonetCells places);
/* Says that the sum or clue that was just told needs @digit in one of @places, and marks those. */
void nonet_explain_needed (NonetExplainer *self, int digit, NonetCells places);
/* Says, in a frame of its own, what follows from the one removed digit being in one of @ends. */
void nonet_explain_ends (NonetExplainer *self, NonetCells ends);
/* Says what is left of the sum of the step's one cage, and returns that. */
NonetSum nonet_explain_cage_sum (NonetExplainer *self);
/* Says the ways to make up @sum with all of @required. Its cells all differ, and were just named.
 */
void nonet_explain_combinations (NonetExplainer *self, const NonetSum *sum, NonetDigits required);
/* Says the ways to fill the cells of the step's total. FALSE for none, or more than @most. */
gboolean nonet_explain_fillings (NonetExplainer *self, int most);
/* Says what the step's houses and cages leave for its cells, by the rule of 45. */
void nonet_explain_count (NonetExplainer *self);

/* Rules, in nonet-explain-constraints.c. None is said twice in a frame. */

/* Says what @constraint demands, and tints it. */
void nonet_explain_rule (NonetExplainer *self, const NonetConstraint *constraint);
/* Says the rules by which each of @digits in @from rules out any of @lost in @to. */
void nonet_explain_relation (NonetExplainer *self,
                             int from,
                             NonetDigits digits,
                             int to,
                             NonetDigits lost);
/* Says why any of @cells see any of @others, unless that is as in one of the four modes. */
void nonet_explain_peers (NonetExplainer *self, NonetCells cells, NonetCells others);
/* Likewise, where it is enough that one of @cells sees @other. */
void nonet_explain_any_peer (NonetExplainer *self, NonetCells cells, int other);

/* What an argument about a clue rests on, in nonet-explain-premises.c. */

/* Says the rules of @clue that bear on @options, and tints it. */
void nonet_explain_clue (NonetExplainer *self, const NonetClue *clue, const NonetOptions *options);
/* Shows what @cells hold or can hold, and says it too if that is soon done. */
void nonet_explain_options (NonetExplainer *self, NonetCells cells);
/* Likewise, for as few of @cells as need their @options for @clue to fail. */
void nonet_explain_premises (NonetExplainer *self,
                             const NonetClue *clue,
                             const NonetOptions *options,
                             NonetCells cells);
void nonet_explain_ways (NonetExplainer *self, const NonetClue *clue, const NonetWays *ways);
/* Says the sum that the rule of 45 leaves, but not what it was taken from. */
void nonet_explain_equation (NonetExplainer *self, const NonetClue *clue);
/* Says the least that a sum adds and the most that it takes off, or with a @direction of -1 the
 * reverse. Any one of @spared is left out.
 */
void nonet_explain_extremes (NonetExplainer *self,
                             const NonetClue *clue,
                             const NonetOptions *options,
                             int direction,
                             NonetCells spared);
/* Says that @options cannot fill @clue, which was just stated. */
void nonet_explain_failure (NonetExplainer *self,
                            const NonetClue *clue,
                            const NonetOptions *options);
