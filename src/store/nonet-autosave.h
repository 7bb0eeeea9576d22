/* NonetAutosave: keeps one game's file up to date, from the moment it is made.
 *
 * After each attempt to write it emits "written", with a GError or NULL.
 */

#pragma once

#include "engine/nonet-game.h"

G_BEGIN_DECLS

#define NONET_TYPE_AUTOSAVE (nonet_autosave_get_type ())
G_DECLARE_FINAL_TYPE (NonetAutosave, nonet_autosave, NONET, AUTOSAVE, GObject)

NonetAutosave *nonet_autosave_new (NonetGame *game, const char *path);

NonetGame *nonet_autosave_get_game (NonetAutosave *self);
/* Writes the game unless the file is up to date, as after a failure. */
void nonet_autosave_catch_up (NonetAutosave *self);
/* Stops for good, and deletes the file. */
void nonet_autosave_discard (NonetAutosave *self);

G_END_DECLS
