/* Reading puzzles from a text in memory, and the Classic sample as text. */

#pragma once

#include "core/nonet-error.h"
#include "formats/nonet-reader.h"
#include "support/sample.h"

/* The Classic sample, and the same without its first four cells. */
#define TAIL "8.7.557.92..8...45.3..67..29...8...137...61.84.237957..2.6..21......3.....17."
#define LINE "...." TAIL
#define SOLVED "293681745576924381184573926735296418842137659619845237957312864421768593368459172"

static inline GPtrArray *
read_all (const char *text, gsize length, GError **error)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize)length, NULL);
  g_autoptr (NonetReader) reader = nonet_reader_new (stream);
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify)nonet_puzzle_unref);
  NonetPuzzle *puzzle;

  while ((puzzle = nonet_reader_next (reader, NULL, error)) != NULL)
    g_ptr_array_add (puzzles, puzzle);

  return puzzles;
}

static inline NonetPuzzle *
read_one (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = read_all (text, strlen (text), &error);

  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, ==, 1);

  return g_ptr_array_steal_index (puzzles, 0);
}

static inline void
assert_reads_sample (const char *text, gsize length, guint count)
{
  g_autoptr (NonetPuzzle) sample = sample_puzzle_new (NONET_MODE_CLASSIC, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = read_all (text, length, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_true (nonet_puzzle_equal (puzzles->pdata[i], sample));
}

static inline void
assert_refused (const char *text, gsize length, NonetError code, const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = read_all (text, length, &error);

  g_assert_error (error, NONET_ERROR, (int)code);
  if (!g_str_has_prefix (error->message, message))
    g_assert_cmpstr (error->message, ==, message);
}

/* Reads to the very end. @expected has a plus for each puzzle, and the line of each error. */
static inline void
assert_outcomes (const char *text, const char *expected)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (NonetReader) reader = nonet_reader_new (stream);
  g_autoptr (GString) outcomes = g_string_new (NULL);

  while (outcomes->len <= strlen (expected))
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NonetPuzzle) puzzle = nonet_reader_next (reader, NULL, &error);

      if (error != NULL)
        g_string_append_printf (outcomes, "%d",
                                (int)g_ascii_strtoll (error->message + strlen ("Line"), NULL, 10));
      else if (puzzle != NULL)
        g_string_append_c (outcomes, '+');
      else
        break;
    }

  g_assert_cmpstr (outcomes->str, ==, expected);
}
