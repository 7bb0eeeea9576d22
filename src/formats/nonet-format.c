#include "config.h"

#include "formats/nonet-format.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

/* In the order in which they are asked to recognize a text. */
static const NonetFormat *const formats[] = {
  &nonet_format_json,
  &nonet_format_line,
};

static gboolean
can_hold (const NonetFormat *format, NonetMode mode)
{
  return (format->modes & (1U << mode)) != 0;
}

static char *
list_formats (NonetMode mode)
{
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (can_hold (formats[i], mode))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", formats[i]->id);

  return g_string_free (list, FALSE);
}

const NonetFormat *
nonet_format_recognize (const NonetReading *reading, const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i]->recognize (reading, text))
      return formats[i];

  g_assert_not_reached ();
}

const NonetFormat *
nonet_format_find (const char *id, NonetMode mode, GError **error)
{
  const NonetFormat *format = NULL;
  g_autofree char *others = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (formats[i]->id, id))
      format = formats[i];

  if (format != NULL && can_hold (format, mode))
    return format;

  others = list_formats (mode);
  if (format == NULL)
    g_set_error (error, NONET_ERROR, NONET_ERROR_MALFORMED,
                 _ ("There is no format “%s”. Choose from: %s."), id, others);
  else
    g_set_error (error, NONET_ERROR, NONET_ERROR_BAD_RULES,
                 _ ("The format “%s” cannot hold the mode “%s”. Choose from: %s."), id,
                 nonet_mode_get_id (mode), others);

  return NULL;
}
