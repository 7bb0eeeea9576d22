/* An AdwEntryRow of a form, with what is wrong with its text underneath.
 *
 * The row must be the last of its AdwPreferencesGroup, on a page that scrolls. A problem is plain
 * text, and an edit clears it.
 */

#pragma once

#include <adwaita.h>

/* Without the blanks around it. */
char *nonet_entry_row_dup_text (AdwEntryRow *row);
void nonet_entry_row_set_text (AdwEntryRow *row, const char *text);

/* Shows and speaks the @problem, and moves the focus to the row. */
void nonet_entry_row_refuse (AdwEntryRow *row, const char *problem);
void nonet_entry_row_clear_problem (AdwEntryRow *row);

/* Refuses the text unless it is a valid nickname. */
gboolean nonet_entry_row_check_nickname (AdwEntryRow *row);
/* Ties @row to the setting "server", and checks the address as it is typed. */
void nonet_entry_row_bind_server (AdwEntryRow *row);
