/* NonetAutosave: keeps one game's file up to date, from the moment it is made.
 *
 * After each attempt to write it emits "written", with a GError or NULL.
 */

#pragma once

#include "engine/nonet-game.h"

G_BEGIN_DECLS

#define NONET_TYPE_AUTOSAVE (nonet_autosave_get_type ())
G_DECLARE_FINAL_TYPE (NonetAutosave, nonet_autosave, NONET, AUTOSAVE, GObject)

/* @played is the time of the last move so far. */
NonetAutosave *nonet_autosave_new (NonetGame *game, const char *path, gint64 played);

NonetGame *nonet_autosave_get_game (NonetAutosave *self);
gint64 nonet_autosave_get_played (NonetAutosave *self);
gboolean nonet_autosave_is_up_to_date (NonetAutosave *self);
/* Writes the game unless the file is up to date, as after a failure. */
void nonet_autosave_catch_up (NonetAutosave *self);
/* Stops for good. */
void nonet_autosave_stop (NonetAutosave *self);

G_END_DECLS
