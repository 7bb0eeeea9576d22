#include "config.h"

#include "engine/nonet-clock.h"

#include <glib/gi18n.h>

void
nonet_clock_set_running (NonetClock *self, gboolean running)
{
  if (self->running == running)
    return;

  self->banked = nonet_clock_read (self);
  self->since = g_get_monotonic_time ();
  self->running = running;
}

gint64
nonet_clock_read (const NonetClock *self)
{
  if (!self->running)
    return self->banked;

  return self->banked + (g_get_monotonic_time () - self->since) / G_TIME_SPAN_MILLISECOND;
}

char *
nonet_clock_format (gint64 milliseconds)
{
  int seconds = (int)(milliseconds / 1000 % 60);
  int minutes = (int)(milliseconds / 1000 / 60 % 60);
  int hours = (int)(milliseconds / 1000 / 60 / 60);

  if (hours > 0)
    /* Translators: hours, minutes and seconds of play */
    return g_strdup_printf (C_ ("duration", "%d:%02d:%02d"), hours, minutes, seconds);

  /* Translators: minutes and seconds of play */
  return g_strdup_printf (C_ ("duration", "%02d:%02d"), minutes, seconds);
}
