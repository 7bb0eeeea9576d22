/* nonet-cli: picks the command, and turns its error into a message and a status. */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/nonet-command.h"
#include "core/nonet-catalog.h"
#include "core/nonet-stdout.h"

#define PROGRAM "nonet-cli"
#define STATUS_BAD_USAGE 2
/* Of standard output. With the usual 4 KiB, writing would take a tenth as long as solving. */
#define BUFFER_SIZE 65536

static const NonetCommand commands[] = {
  { "generate", N_ ("Deal new puzzles"), nonet_command_generate },
  { "daily", N_ ("Print the four puzzles of a day"), nonet_command_daily },
  { "solve", N_ ("Print the solution of each puzzle"), nonet_command_solve },
  { "rate", N_ ("Print how hard each puzzle is"), nonet_command_rate },
  { "explain", N_ ("Explain each puzzle step by step"), nonet_command_explain },
  { "steps", N_ ("List the steps available at each position"), nonet_command_steps },
  { "techniques", N_ ("List the techniques that explanations use"), nonet_command_techniques },
  { "convert", N_ ("Write puzzles in another format"), nonet_command_convert },
  { "print", N_ ("Lay puzzles out in a PDF, SVG or PNG file"), nonet_command_print },
};

static void
print_help (void)
{
  g_print ("%s\n  %s\n\n%s\n", _ ("Usage:"), _ ("nonet-cli COMMAND [OPTION...]"), _ ("Commands:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-12s%s\n", commands[i].name, _ (commands[i].summary));

  g_print ("\n%s\n",
           _ ("Add --help to a command to see its options. --version prints the version."));
}

static gboolean
run (char **argv, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (argv[0], commands[i].name) == 0)
      {
        g_autofree char *name = g_strconcat (PROGRAM " ", argv[0], NULL);

        g_set_prgname (name);
        return commands[i].run (&commands[i], argv, error);
      }

  g_set_prgname (PROGRAM);

  if (argv[0] == NULL)
    return nonet_command_refuse (error, _ ("A command is needed."));

  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    print_help ();
  else if (g_str_equal (argv[0], "--version"))
    g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
  else
    return nonet_command_refuse (error, _ ("There is no command “%s”."), argv[0]);

  return TRUE;
}

/* Not g_printerr(), which in the C locale turns every quotation mark into a question mark. */
static int
report (const GError *error)
{
  (void)fflush (stdout);
  (void)fprintf (stderr, "%s: %s\n", PROGRAM, error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  (void)fprintf (stderr, _ ("Try “%s --help”.\n"), g_get_prgname ());
  return STATUS_BAD_USAGE;
}

int
main (int argc, char **argv)
{
  static char buffer[BUFFER_SIZE];
  g_autoptr (GError) error = NULL;

  (void)setvbuf (stdout, buffer, isatty (STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof buffer);
  (void)setlocale (LC_ALL, "");
  nonet_catalog_bind ();
  nonet_stdout_guard (PROGRAM);

  if (!run (argv + MIN (argc, 1), &error) || !nonet_stdout_flush (&error))
    return report (error);

  return EXIT_SUCCESS;
}
