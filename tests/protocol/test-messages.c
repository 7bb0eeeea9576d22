#include "config.h"

#include "protocol/nonet-event.h"
#include "protocol/nonet-nickname.h"
#include "support/sample.h"

static void
test_addresses (void)
{
  const char *cases[][2] = {
    { " LocalHost ", "http://localhost:8581" },
    { "127.0.0.1:9", "http://127.0.0.1:9" },
    { "HTTPS://[::1]:443/nonet//", "https://[::1]/nonet" },
    { "http://localhost", "http://localhost" },
    { "", NULL },
    { "ftp://localhost", NULL },
    { "http://name@localhost", NULL },
    { "localhost:0", NULL },
    { "localhost:65536", NULL },
    { "localhost/?a", NULL },
    { "local%0Ahost", NULL },
    { "local%3Ahost", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *address = nonet_server_url_parse (cases[i][0], NULL);

      g_assert_cmpstr (address, ==, cases[i][1]);
    }
}

static void
test_invites (void)
{
  const char *bad[] = { "nonet://join", "nonet://join?code=ABCDEF",
                        "nonet://join?server=%zz&code=ABCDEF",
                        "nonet://join?server=localhost&code=ABCDE0",
                        "nonet://join?server=localhost&code=ABCDEFG" };
  g_autofree char *link = nonet_invite_write ("https://[::1]:9/a", &(NonetRoomCode){ "ABC347" });
  NonetRoomCode code;
  g_autofree char *address = nonet_invite_read (link, &code, NULL);

  g_assert_cmpstr (address, ==, "https://[::1]:9/a");
  g_assert_cmpstr (code.text, ==, "ABC347");
  g_assert_true (nonet_room_code_parse (" xyz-679\n", &code, NULL));
  g_assert_cmpstr (code.text, ==, "XYZ679");
  g_assert_true (nonet_room_code_parse ("\u00a0xyz\u2013346", &code, NULL));
  g_assert_cmpstr (code.text, ==, "XYZ346");

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_null (nonet_invite_read (bad[i], &code, NULL));
}

static char *
write_sample (NonetMode mode)
{
  g_auto (NonetEvent) event = {
    NONET_EVENT_ROOM,
    { .code = { "ABCDEF" },
      .category = { mode, NONET_LEVEL_HARD },
      .round = 2,
      .phase = NONET_PHASE_FINISHED,
      .elapsed = 1234,
      .puzzle = sample_puzzle_new (mode, NULL),
      .you = { NONET_PRESENCE_ONLINE, "Host", TRUE, FALSE, 5, 1, 1, 99 },
      .opponent = { NONET_PRESENCE_LEFT, "Guest", TRUE, TRUE, 6, 2 },
      .hints = { { 0, 4, TRUE } },
      .outcome = NONET_OUTCOME_WON,
      .reason = NONET_REASON_RESIGNED },
  };

  return nonet_event_write (&event);
}

static void
test_snapshot_round_trip (void)
{
  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    {
      g_autofree char *text = write_sample (mode);
      g_autofree char *again = NULL;
      g_auto (NonetEvent) event = { 0 };

      g_assert_true (nonet_event_read (&event, text, strlen (text), NULL));
      again = nonet_event_write (&event);
      g_assert_cmpstr (again, ==, text);
    }
}

static void
test_bad_snapshots (void)
{
  const char *edits[][2] = {
    { "\"version\":1", "\"version\":2" },
    { "finished", "playing" },
    { "won", "none" },
    { "\"puzzle\"", "\"other\"" },
    { "classic", "killer" },
    { "\"cell\":0", "\"cell\":81" },
    { "\"digit\":4", "\"digit\":0" },
    { "\"hints\":1", "\"hints\":3" },
    { "\"hints\":2", "\"hints\":4" },
    { "Guest", "a\\nb" },
    { "left", "empty" },
    { "1234", "-1" },
  };
  g_autofree char *sound = write_sample (NONET_MODE_CLASSIC);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) text = g_string_new (sound);
      g_autoptr (GError) error = NULL;
      g_auto (NonetEvent) event = { 0 };

      g_string_replace (text, edits[i][0], edits[i][1], 1);
      g_assert_false (nonet_event_read (&event, text->str, text->len, &error));
      g_assert_nonnull (error);
    }
}

static void
test_error_in_our_words (void)
{
  const char *text = "{\"error\":{\"code\":\"later\",\"message\":\"<b>\"}}";
  g_auto (NonetEvent) event = { 0 };

  g_assert_true (nonet_event_read (&event, text, strlen (text), NULL));
  g_assert_error (event.error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_UNKNOWN);
  g_assert_null (strchr (event.error->message, '<'));
}

static void
test_invisible_nicknames (void)
{
  const char *invisible[] = { " ",          "\u00a0\u3000", "\u200b", "\u3164", "\u115f\u1160",
                              "\uffa0",     "\u2800",       "\ufe0f", "\u034f", " \u0301",
                              "\U000e0041", "\U0001d159" };
  const char *visible[] = { ".", "\u2801", "\u2764\ufe0f", "\u0915\u094d\u200d\u0937", "\u6570" };

  for (gsize i = 0; i < G_N_ELEMENTS (invisible); i++)
    {
      g_assert_true (nonet_nickname_fits (invisible[i]));
      g_assert_false (nonet_nickname_check (invisible[i], NULL));
    }

  for (gsize i = 0; i < G_N_ELEMENTS (visible); i++)
    g_assert_true (nonet_nickname_check (visible[i], NULL));
}

static void
test_same_nicknames (void)
{
  const struct
  {
    const char *first;
    const char *second;
    gboolean same;
  } cases[] = {
    { "Stra\u00dfe", "STRASSE", TRUE },
    { "\u039f\u03a3", "\u03bf\u03c2", TRUE },
    { "\u00c5sa", "a\u034f\u030asa", TRUE },
    { "Ada", "\uff21\U0001d403a", TRUE },
    { "Ada", "\u200b A\u00add\u3164a\u2800", TRUE },
    { "Ada L", "Ada\u00a0\u200d L", TRUE },
    { "Ann A", "Anna", FALSE },
    { "\u00c5sa", "Asa", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *first = nonet_nickname_dup_key (cases[i].first);
      g_autofree char *second = nonet_nickname_dup_key (cases[i].second);

      g_assert_cmpint (g_str_equal (first, second), ==, cases[i].same);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/messages/addresses", test_addresses);
  g_test_add_func ("/messages/invites", test_invites);
  g_test_add_func ("/messages/snapshot-round-trip", test_snapshot_round_trip);
  g_test_add_func ("/messages/bad-snapshots", test_bad_snapshots);
  g_test_add_func ("/messages/error-in-our-words", test_error_in_our_words);
  g_test_add_func ("/messages/invisible-nicknames", test_invisible_nicknames);
  g_test_add_func ("/messages/same-nicknames", test_same_nicknames);

  return g_test_run ();
}
