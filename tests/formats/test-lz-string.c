#include "config.h"

#include "core/nonet-error.h"
#include "core/nonet-random.h"
#include "formats/nonet-lz-string.h"

static void
assert_unpacks (const char *payload, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = nonet_lz_string_decompress (payload, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_refused (const char *payload, NonetError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (nonet_lz_string_decompress (payload, &error));
  g_assert_error (error, NONET_ERROR, (int)code);
  g_assert_nonnull (strstr (error->message, words));
}

/* What lz-string 1.5.0 makes of these texts. */
static void
test_vectors (void)
{
  static const char *const vectors[][2] = {
    { "", "Q===" },
    { "a", "IZA=" },
    { "aa", "IbI=" },
    { "aaa", "IYo=" },
    { "aaaaaaaaaa", "IY1o" },
    { "abababab", "IYI15I==" },
    { "Hello, world", "BIUwNmD2A0AEDukBOYAmQ===" },
    { "é", "JdA=" },
    { "€", "jUEQ" },
    { "\U0001F600", "rwbgA9o=" },
    { "{\"size\":9,\"title\":\"Café €\"}", "N4IgzglgXgpiBcBOANCALhNAbO8QGEBDAMwEuACQGoIQBfIA" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_autofree char *payload = nonet_lz_string_compress (vectors[i][0]);

      g_assert_cmpstr (payload, ==, vectors[i][1]);
      assert_unpacks (vectors[i][1], vectors[i][0]);
    }
}

static void
test_round_trip (void)
{
  static const gunichar letters[] = { 'a', 'b', '{', 0xe9, 0x20ac, 0x1f600 };
  NonetRandom random = nonet_random_from_seed (1, 0);

  for (int length = 0; length < 300; length++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *payload = NULL;

      for (int i = 0; i < length; i++)
        g_string_append_unichar (text, letters[nonet_random_below (&random, 1 + length % 6)]);

      payload = nonet_lz_string_compress (text->str);
      assert_unpacks (payload, text->str);
      assert_unpacks (g_strdelimit (g_strdelimit (payload, "+", ' '), "/", '-'), text->str);
    }
}

static void
test_refusals (void)
{
  g_autofree char *text = g_strnfill (NONET_LZ_STRING_MAX_LENGTH + 1, 'a');
  g_autofree char *too_long = nonet_lz_string_compress (text);
  g_autofree char *longest = nonet_lz_string_compress (text + 1);

  assert_unpacks (longest, text + 1);
  assert_refused (too_long, NONET_ERROR_TOO_LARGE, "limit");
  assert_refused ("BIUwNmD2A0", NONET_ERROR_MALFORMED, "cut short");
  assert_refused ("BIUw!mD2A0", NONET_ERROR_MALFORMED, "damaged");
  assert_refused ("////", NONET_ERROR_MALFORMED, "damaged");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lz-string/vectors", test_vectors);
  g_test_add_func ("/lz-string/round-trip", test_round_trip);
  g_test_add_func ("/lz-string/refusals", test_refusals);

  return g_test_run ();
}
