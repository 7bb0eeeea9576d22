/* NonetCommand: one command of nonet-cli, and what all commands do alike with their arguments. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _NonetCommand NonetCommand;

struct _NonetCommand
{
  const char *name;
  const char *summary; /* untranslated */
  /* @argv starts with the name. An error in the domain G_OPTION_ERROR is bad usage. */
  gboolean (*run) (const NonetCommand *self, char **argv, GError **error);
};

extern const NonetCommand nonet_command_convert;
extern const NonetCommand nonet_command_daily;
extern const NonetCommand nonet_command_explain;
extern const NonetCommand nonet_command_generate;
extern const NonetCommand nonet_command_print;
extern const NonetCommand nonet_command_rate;
extern const NonetCommand nonet_command_solve;
extern const NonetCommand nonet_command_techniques;

/* Parses the options in @entries, and answers --help. Any other arguments go to @files, or are
 * refused if that is NULL.
 */
gboolean nonet_command_parse (const NonetCommand *self,
                              char **argv,
                              const GOptionEntry *entries,
                              GStrv *files,
                              GError **error);

G_END_DECLS
