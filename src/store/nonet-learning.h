/* NonetLearning: the player's medals and practice, kept on disk. Both go by id.
 *
 * It emits "changed" when it has loaded and at each addition, and "problem" with a sentence for
 * the player. It belongs to the main thread.
 */

#pragma once

#include "store/nonet-learning-format.h"

G_BEGIN_DECLS

#define NONET_TYPE_LEARNING (nonet_learning_get_type ())
G_DECLARE_FINAL_TYPE (NonetLearning, nonet_learning, NONET, LEARNING, GObject)

/* Reads nothing yet. */
NonetLearning *nonet_learning_new (const char *folder);
/* In the background. Adding needs no load before it. */
void nonet_learning_load (NonetLearning *self);

NonetMedal nonet_learning_get_medal (NonetLearning *self, const char *lesson);
/* How many positions the player has solved. */
int nonet_learning_get_practice (NonetLearning *self, const char *technique);

/* A better medal from before stays. */
void nonet_learning_finish_lesson (NonetLearning *self, const char *lesson, gboolean flawless);
void nonet_learning_add_practice (NonetLearning *self, const char *technique);

G_END_DECLS
