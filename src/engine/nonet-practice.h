/* Exercises in which a technique is the easiest way forward. Blocking, and safe on any thread. */

#pragma once

#include "core/nonet-random.h"
#include "engine/nonet-exercise.h"

G_BEGIN_DECLS

/* From a new puzzle if one turns up soon, and otherwise from the bank, in disguise. NULL if @budget
 * stops the deal.
 */
NonetExercise *nonet_practice_deal (NonetTechnique technique,
                                    NonetRandom *random,
                                    NonetBudget *budget);

/* Always the same, the clearest first, and quick enough for the main thread. Past the last
 * example, @index starts again.
 */
NonetExercise *nonet_practice_dup_example (NonetTechnique technique, int index);

G_END_DECLS
