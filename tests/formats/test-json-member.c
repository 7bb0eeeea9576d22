#include "config.h"

#include "core/nonet-error.h"
#include "formats/nonet-json-member.h"

static void
test_parse_refuses (void)
{
  static const char *const texts[] = { "",          " ", "7", "{", "{}{}", "[}", "{\"a\":/*[*/1}",
                                       "[\"\xff\"]" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (nonet_json_parse (texts[i], strlen (texts[i]), &error));
      g_assert_error (error, NONET_ERROR, NONET_ERROR_MALFORMED);
    }
}

static void
test_members (void)
{
  static const char text[] = " {\"time\":9000000000,\"done\":true,\"inner\":{},\"none\":null}\n";
  g_autoptr (JsonNode) node = nonet_json_parse (text, strlen (text), NULL);
  JsonObject *object = json_node_get_object (node);
  JsonObject *inner = NULL;
  gboolean done = FALSE;
  gint64 time = 5;

  g_assert_true (nonet_json_member_int (object, "none", NONET_JSON_OPTIONAL, 0, 9, &time, NULL));
  g_assert_false (nonet_json_member_int (object, "none", NONET_JSON_REQUIRED, 0, 9, &time, NULL));
  g_assert_false (nonet_json_member_int (object, "time", NONET_JSON_OPTIONAL, 0, 9, &time, NULL));
  g_assert_false (nonet_json_member_int (object, "done", NONET_JSON_OPTIONAL, 0, 9, &time, NULL));
  g_assert_cmpint (time, ==, 5);

  g_assert_true (
      nonet_json_member_int (object, "time", NONET_JSON_REQUIRED, 0, G_MAXINT64, &time, NULL));
  g_assert_cmpint (time, ==, 9000000000);

  g_assert_false (nonet_json_member_boolean (object, "time", NONET_JSON_REQUIRED, &done, NULL));
  g_assert_true (nonet_json_member_boolean (object, "done", NONET_JSON_REQUIRED, &done, NULL));
  g_assert_true (done);

  g_assert_false (nonet_json_member_object (object, "done", NONET_JSON_REQUIRED, &inner, NULL));
  g_assert_true (nonet_json_member_object (object, "inner", NONET_JSON_REQUIRED, &inner, NULL));
  g_assert_nonnull (inner);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json-member/parse-refuses", test_parse_refuses);
  g_test_add_func ("/json-member/members", test_members);

  return g_test_run ();
}
