#include "config.h"

#include "formats/nonet-lz-string.h"

#include <glib/gi18n.h>

#include "core/nonet-error.h"

#define DIGIT_BITS 6

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum
{
  CODE_NARROW_UNIT,
  CODE_WIDE_UNIT,
  CODE_END,
  FIRST_PHRASE,
};

/* Every phrase is a stretch of the output. */
typedef struct
{
  guint start;
  guint length;
} Phrase;

typedef struct
{
  const char *payload;
  int digit;
  int next_bit; /* of the digit, or 0 when it is used up */
  GArray *phrases;
  GArray *units;
} Decoder;

typedef struct
{
  GString *payload;
  guint digit;
  int bits_used;
  guint last_code;
  gboolean fresh;      /* the next unit has a code that the decoder does not know yet */
  GHashTable *phrases; /* the code of a phrase and one more unit, to the code of the two */
} Encoder;

static gboolean
fail_damaged (GError **error)
{
  return nonet_error_malformed (error, _ ("The compressed puzzle is damaged."));
}

static gboolean
load_digit (Decoder *self, GError **error)
{
  char c = *self->payload;
  const char *found;

  if (c == '\0' || c == '=')
    return nonet_error_malformed (error, _ ("The link is cut short."));

  /* Programs that took the link for a form have turned its “+” into spaces. */
  found = strchr (alphabet, c == ' ' ? '+' : c == '-' ? '/' : c);
  if (found == NULL)
    return fail_damaged (error);

  self->digit = (int)(found - alphabet);
  self->next_bit = 1 << (DIGIT_BITS - 1);
  self->payload++;

  return TRUE;
}

static gboolean
read_number (Decoder *self, guint width, guint *number, GError **error)
{
  *number = 0;

  for (guint i = 0; i < width; i++)
    {
      if (self->next_bit == 0 && !load_digit (self, error))
        return FALSE;

      *number |= (guint)((self->digit & self->next_bit) != 0) << i;
      self->next_bit >>= 1;
    }

  return TRUE;
}

/* Outputs what @code stands for. */
static gboolean
expand_code (Decoder *self, guint code, GError **error)
{
  Phrase phrase = { self->units->len, 1 };

  if (code == CODE_NARROW_UNIT || code == CODE_WIDE_UNIT)
    {
      guint unit;

      if (!read_number (self, code == CODE_WIDE_UNIT ? 16 : 8, &unit, error))
        return FALSE;

      g_array_append_vals (self->units, &(gunichar2){ unit }, 1);
      /* Its code comes before that of the phrase which it completes. */
      g_array_insert_val (self->phrases, MAX (self->phrases->len - 1, FIRST_PHRASE), phrase);
      return unit != 0 || fail_damaged (error);
    }

  if (code >= self->phrases->len)
    return fail_damaged (error);

  /* One by one, since the newest phrase ends in its own first unit. */
  phrase = g_array_index (self->phrases, Phrase, code);
  for (guint i = 0; i < phrase.length; i++)
    {
      gunichar2 unit = g_array_index (self->units, gunichar2, phrase.start + i);

      g_array_append_val (self->units, unit);
    }

  return TRUE;
}

static gboolean
decode (Decoder *self, GError **error)
{
  while (nonet_lz_string_check_length (self->units->len, error))
    {
      Phrase next = { .start = self->units->len };
      guint code;

      if (!read_number (self, g_bit_storage (self->phrases->len - 1), &code, error))
        return FALSE;

      if (code == CODE_END)
        return TRUE;

      if (!expand_code (self, code, error))
        return FALSE;

      next.length = self->units->len - next.start + 1;
      g_array_append_val (self->phrases, next);
    }

  return FALSE;
}

static void
write_number (Encoder *self, guint width, guint number)
{
  for (guint i = 0; i < width; i++)
    {
      self->digit = (self->digit << 1) | ((number >> i) & 1);
      if (++self->bits_used == DIGIT_BITS)
        {
          g_string_append_c (self->payload, alphabet[self->digit]);
          self->digit = 0;
          self->bits_used = 0;
        }
    }
}

/* The code of the phrase @code followed by @unit, or 0. The empty phrase is 0 too. */
static guint
find_phrase (const Encoder *self, guint code, gunichar2 unit)
{
  gint64 key = ((gint64)code << 16) | unit;

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->phrases, &key));
}

static void
add_phrase (Encoder *self, guint code, gunichar2 unit)
{
  gint64 key = ((gint64)code << 16) | unit;

  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  g_hash_table_insert (self->phrases, g_memdup2 (&key, sizeof key),
                       GUINT_TO_POINTER (++self->last_code));
}

static void
meet_unit (Encoder *self, gunichar2 unit)
{
  self->fresh = unit != 0 && find_phrase (self, 0, unit) == 0;
  if (self->fresh)
    add_phrase (self, 0, unit);
}

/* Writes the longest known phrase at @units, or else spells out one unit. Returns what is left. */
static const gunichar2 *
write_phrase (Encoder *self, const gunichar2 *units)
{
  guint code = find_phrase (self, 0, *units);

  if (self->fresh)
    {
      gboolean wide = *units > G_MAXUINT8;

      write_number (self, g_bit_storage (self->last_code - 1),
                    wide ? CODE_WIDE_UNIT : CODE_NARROW_UNIT);
      write_number (self, wide ? 16 : 8, *units);
    }
  else
    {
      for (guint longer; (longer = find_phrase (self, code, units[1])) != 0; units++)
        code = longer;

      write_number (self, g_bit_storage (self->last_code), code);
    }

  meet_unit (self, units[1]);
  add_phrase (self, code, units[1]);

  return units + 1;
}

char *
nonet_lz_string_compress (const char *text)
{
  g_autofree gunichar2 *units = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
  g_autoptr (GHashTable) phrases =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Encoder self = { .last_code = CODE_END, .phrases = phrases };

  g_return_val_if_fail (units != NULL, NULL);

  self.payload = g_string_new (NULL);
  meet_unit (&self, *units);
  for (const gunichar2 *rest = units; *rest != 0;)
    rest = write_phrase (&self, rest);

  write_number (&self, g_bit_storage (self.last_code), CODE_END);
  write_number (&self, DIGIT_BITS - self.bits_used, 0);
  while (self.payload->len % 4 != 0)
    g_string_append_c (self.payload, '=');

  return g_string_free (self.payload, FALSE);
}

char *
nonet_lz_string_decompress (const char *payload, GError **error)
{
  g_autoptr (GArray) phrases = g_array_new (FALSE, TRUE, sizeof (Phrase));
  g_autoptr (GArray) units = g_array_sized_new (TRUE, FALSE, sizeof (gunichar2), 1);
  Decoder self = { .payload = payload, .phrases = phrases, .units = units };
  char *text;

  g_array_set_size (phrases, FIRST_PHRASE);
  if (!decode (&self, error))
    return NULL;

  text = g_utf16_to_utf8 (&g_array_index (units, gunichar2, 0), units->len, NULL, NULL, NULL);
  if (text == NULL)
    fail_damaged (error);

  return text;
}

gboolean
nonet_lz_string_check_length (gsize length, GError **error)
{
  if (length <= NONET_LZ_STRING_MAX_LENGTH)
    return TRUE;

  g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
               _ ("The link unpacks to more than the limit of %d characters."),
               NONET_LZ_STRING_MAX_LENGTH);
  return FALSE;
}
