/* nonet-cli convert: the same puzzles in another format. */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/nonet-command.h"
#include "cli/nonet-input.h"
#include "formats/nonet-writer.h"

static gboolean
convert_puzzle (NonetPipelineTask *task, gpointer data, GError **error)
{
  NonetWriter *writer = data;

  if (nonet_format_find (writer->format->id, task->rules->mode, error) == NULL)
    return FALSE;

  nonet_writer_add (writer, nonet_input_get_puzzle (task), NULL, task->text);

  return TRUE;
}

gboolean
nonet_command_convert (const NonetCommand *self, char **argv, GError **error)
{
  g_auto (NonetWriter) writer = { 0 };
  g_auto (GStrv) files = NULL;
  g_autofree char *to = NULL;
  const NonetPipelineFuncs funcs = { .collect = convert_puzzle, .data = &writer };
  gboolean converted;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to,
      N_ ("json, line, grid, ss, sdk, sdm, opensudoku, fpuzzles or sudokupad"), N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };

  if (!nonet_command_parse (self, argv, entries, NULL, &files, error) ||
      !nonet_command_parse_format (to, NONET_MODE_CLASSIC, &writer.format, error))
    return FALSE;

  if (writer.format == NULL)
    return nonet_command_refuse (error, _ ("--to is needed, to name the format."));

  /* Even after an error, what was written is a whole document. */
  converted = nonet_input_for_each (files, NULL, &funcs, error);
  (void)fputs (nonet_writer_get_tail (&writer), stdout);

  return converted;
}
