/* nonet-cli generate: new puzzles. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/nonet-command.h"
#include "cli/nonet-option.h"
#include "cli/nonet-output.h"
#include "cli/nonet-wish.h"
#include "formats/nonet-writer.h"

typedef struct
{
  NonetKind kind;
  NonetTechnique technique;
  guint64 count;
  guint64 seed;
  const NonetFormat *format;
} Batch;

static gboolean
parse_batch (const NonetCommand *self, char **argv, Batch *batch, GError **error)
{
  g_autofree char *mode = NULL;
  g_autofree char *level = NULL;
  g_autofree char *technique = NULL;
  g_autofree char *count = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
    { "mode", 0, 0, G_OPTION_ARG_STRING, &mode,
      N_ ("classic (the default), jigsaw, diagonal or killer"), N_ ("MODE") },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level,
      N_ ("easy, medium (the default), hard, expert or master"), N_ ("LEVEL") },
    { "technique", 0, 0, G_OPTION_ARG_STRING, &technique,
      N_ ("Only puzzles whose explanation uses this technique"), N_ ("ID") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("How many puzzles to deal"), N_ ("NUMBER") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The same seed deals the same puzzles"),
      N_ ("NUMBER") },
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("json (the default) or another format of convert"),
      N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };

  return nonet_command_parse (self, argv, entries, NULL, error) &&
         nonet_wish_parse (technique, &batch->technique, &batch->kind, error) &&
         nonet_option_parse_mode (mode, &batch->kind.mode, error) &&
         nonet_option_parse_level (level, &batch->kind.level, error) &&
         nonet_wish_check (batch->technique, batch->kind, error) &&
         nonet_option_parse_number ("--count", count, 1, &batch->count, error) &&
         nonet_option_parse_number ("--seed", seed, 0, &batch->seed, error) &&
         nonet_option_parse_format (to, batch->kind.mode, &batch->format, error);
}

static gboolean
deal_batch (const Batch *batch, GError **error)
{
  g_auto (NonetWriter) writer = { .format = batch->format };
  g_auto (NonetOutput) output;

  nonet_output_init (&output);

  for (guint64 n = 0; n < batch->count; n++)
    {
      NonetRandom random = nonet_random_from_seed (batch->seed, n);
      guint8 solution[NONET_CELLS];
      g_autoptr (NonetPuzzle) puzzle = NULL;

      puzzle = nonet_wish_deal (batch->technique, batch->kind, &random, solution, error);
      if (puzzle == NULL)
        return FALSE;

      nonet_writer_add (&writer, puzzle, solution, output.text);
      if (n + 1 == batch->count)
        g_string_append (output.text, nonet_writer_get_tail (&writer));

      if (!nonet_output_commit (&output, (double)(n + 1) / (double)batch->count, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
generate_run (const NonetCommand *self, char **argv, GError **error)
{
  NonetRandom random = nonet_random_from_system ();
  Batch batch = {
    .kind = NONET_KIND_DEFAULT,
    .technique = NONET_TECHNIQUE_NONE,
    .count = 1,
    .seed = nonet_random_next (&random),
    .format = &nonet_format_json,
  };

  return parse_batch (self, argv, &batch, error) && deal_batch (&batch, error);
}

const NonetCommand nonet_command_generate = {
  .name = "generate",
  .summary = N_ ("Deal new puzzles"),
  .run = generate_run,
};
