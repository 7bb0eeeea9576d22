#include "config.h"

#include "cli/nonet-command.h"

#include <glib/gi18n.h>

gboolean
nonet_command_parse (const NonetCommand *self,
                     char **argv,
                     const GOptionEntry *entries,
                     GStrv *files,
                     GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);
  const GOptionEntry file_entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, files, NULL, N_ ("[FILE...]") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (files != NULL)
    g_option_context_add_main_entries (context, file_entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;

  if (files != NULL || arguments[1] == NULL)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("The argument “%s” was not expected."), arguments[1]);
  return FALSE;
}
