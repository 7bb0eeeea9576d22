#include "config.h"

#include "cli/nonet-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define FLUSH_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define BAR_WIDTH 30
#define DRAW_INTERVAL (G_USEC_PER_SEC / 10)
#define ERASE_LINE "\r\033[K"

static void
erase_bar (NonetOutput *self)
{
  if (self->bar_shown)
    g_printerr (ERASE_LINE);

  self->bar_shown = FALSE;
}

static void
draw_bar (NonetOutput *self, double fraction)
{
  g_autoptr (GString) bar = g_string_new (ERASE_LINE);

  if (fraction >= 0)
    {
      g_string_append_c (bar, '[');
      for (int i = 0; i < BAR_WIDTH; i++)
        g_string_append_c (bar, i < fraction * BAR_WIDTH ? '#' : '-');
      g_string_append (bar, "] ");
    }

  g_string_append_printf (bar, ngettext ("%llu puzzle", "%llu puzzles", self->n_done),
                          (unsigned long long)self->n_done);
  g_printerr ("%s", bar->str);

  self->bar_shown = TRUE;
  self->next_draw = g_get_monotonic_time () + DRAW_INTERVAL;
}

static gboolean
check_written (gboolean written, GError **error)
{
  int code = errno;

  if (!written)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                 _ ("The results could not be written: %s."), g_strerror (code));

  return written;
}

void
nonet_output_init (NonetOutput *self)
{
  struct stat status;

  /* Whoever is at the other end of a pipe may wait for one result before sending more. */
  if (fstat (STDOUT_FILENO, &status) == 0 && !S_ISREG (status.st_mode))
    (void)setvbuf (stdout, NULL, _IOLBF, 0);

  *self = (NonetOutput){
    .text = g_string_new (NULL),
    .next_draw = isatty (STDERR_FILENO) ? g_get_monotonic_time () + DRAW_INTERVAL : G_MAXINT64,
    .bar_in_the_way = isatty (STDOUT_FILENO),
  };
}

void
nonet_output_clear (NonetOutput *self)
{
  erase_bar (self);
  g_string_free (self->text, TRUE);
}

gboolean
nonet_output_commit (NonetOutput *self, double fraction, GError **error)
{
  if (self->bar_in_the_way)
    erase_bar (self);

  if (!check_written (fputs (self->text->str, stdout) != EOF && !ferror (stdout), error))
    return FALSE;

  g_string_truncate (self->text, 0);
  self->n_done++;

  if (g_get_monotonic_time () >= self->next_draw)
    draw_bar (self, fraction);

  /* Slow results should not sit in the buffer, and quick ones are not worth a write each. */
  if (g_get_monotonic_time () < self->next_flush)
    return TRUE;

  self->next_flush = g_get_monotonic_time () + FLUSH_INTERVAL;

  return nonet_output_flush (error);
}

gboolean
nonet_output_flush (GError **error)
{
  return check_written (fflush (stdout) == 0 && !ferror (stdout), error);
}
