/* What is written and spoken about a battle. All of it is plain text. */

#pragma once

#include "online/nonet-account.h"
#include "online/nonet-battle.h"

/* The player's own, as the Friends page has it, or else their account's, or a stand-in. */
char *nonet_battle_words_dup_nickname (NonetAccount *account);
/* A code with its characters set apart, or a screen reader would try to say it as a word. */
char *nonet_battle_words_spell (const char *code);

/* These two are for a finished round. */
char *nonet_battle_words_dup_outcome (const NonetSnapshot *room);
char *nonet_battle_words_dup_reason (const NonetSnapshot *room);

/* What has changed between two looks at a room, or NULL if nothing worth saying has. */
char *nonet_battle_words_dup_news (const NonetSnapshot *before, const NonetSnapshot *room);
