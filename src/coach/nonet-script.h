/* Scripts: the frames in which a lesson shows its idea, and in which help is given. */

#pragma once

#include "coach/nonet-explanation.h"
#include "coach/nonet-lesson.h"

G_BEGIN_DECLS

/* Both are arrays of NonetFrame that end with the coach's argument for @step of @position. One
 * starts with the remarks of @lesson, and the other with where to look.
 */
GArray *nonet_script_new_for_lesson (const NonetLesson *lesson,
                                     const NonetPosition *position,
                                     const NonetStep *step);
GArray *nonet_script_new_for_help (const NonetPosition *position, const NonetStep *step);

G_END_DECLS
