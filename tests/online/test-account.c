/* An account on a desktop without a keyring, against the real server and ones that misbehave. */

#include "config.h"

#include "online/member.h"
#include "online/mock.h"

#include "online/nonet-online-error.h"
#include "online/nonet-profile.h"

#define ADMISSION(token) "{\"token\":\"" token "\",\"account\":{\"nickname\":\"Ann\"}}"

static void
wait_for_token (const char *name)
{
  g_autofree char *path = g_build_filename (get_scratch (), name, "account.json", NULL);

  wait_until (strstr (read_text (path), "\"token\"") != NULL);
  settle ();
}

static NonetAccount *
join (const char *name, const char *server)
{
  NonetAccount *account = member_new (name);

  sign_in (account, server);
  wait_for_token (name);

  return account;
}

static gboolean
adopt (NonetAccount *account, const char *server, const char *json, GError **error)
{
  g_autoptr (JsonObject) answer = nonet_wire_parse (json, strlen (json), NULL);

  return nonet_account_sign_in (account, server, answer, error);
}

static NonetAccount *
join_mock (Mock *mock)
{
  NonetAccount *account = member_new ("ann");

  mock_start (mock);
  g_assert_true (adopt (account, mock->address, ADMISSION (MOCK_TOKEN), NULL));
  wait_for_token ("ann");

  return account;
}

static const GError *
rename_to (NonetAccount *account, const char *nickname)
{
  GAsyncResult *result = NULL;

  nonet_account_rename_async (account, nickname, keep_result, &result);

  return await_error (account, &result);
}

static const GError *
export_to (NonetAccount *account, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (path_of (name));
  GAsyncResult *result = NULL;

  nonet_account_export_async (account, file, keep_result, &result);

  return await_error (account, &result);
}

static void
assert_private (const char *name)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path_of (name), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_two_computers (void)
{
  const char *server = start_server ();
  NonetAccount *desk = join ("desk", server);
  NonetAccount *laptop = join ("laptop", server);

  assert_private ("desk/account.json");
  g_assert_null (rename_to (desk, "Anna"));
  g_assert_null (refresh (laptop));
  g_assert_cmpstr (nonet_account_get_nickname (laptop), ==, "Anna");
  g_assert_cmpstr (nonet_account_get_nickname (member_new ("desk")), ==, "Anna");

  g_assert_null (leave (laptop, NONET_LEAVE_HERE));
  g_assert_false (exists ("laptop/account.json"));
  g_assert_null (refresh (desk));

  laptop = join ("laptop", server);
  g_assert_null (leave (laptop, NONET_LEAVE_EVERYWHERE));
  assert_fails (refresh (desk), NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_SIGNED_OUT);
  assert_fails (refresh (desk), NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_SIGNED_OUT);
  g_assert_cmpstr (get_signals (desk), ==, "signed-in;signed-out;failed;");
  g_assert_false (exists ("desk/account.json"));
}

static void
test_export_and_delete (void)
{
  NonetAccount *account = join ("ann", start_server ());

  assert_fails (export_to (account, "nowhere/mine.json"), G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_null (export_to (account, "mine.json"));
  g_assert_nonnull (strstr (read_text (path_of ("mine.json")), EMAIL));
  assert_private ("mine.json");

  g_assert_null (leave (account, NONET_LEAVE_FOR_GOOD));
  g_assert_cmpstr (get_signals (account), ==, "signed-in;deleted;signed-out;");
  g_assert_false (exists ("ann/account.json"));
}

static void
test_files (void)
{
  const char *fixtures[] = { "account.json", "account-keyring.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autoptr (NonetProfile) profile = NULL;
      NonetAccount *account;

      put_online_fixture ("ann/account.json", fixtures[i]);
      account = member_new ("ann");
      g_assert_cmpstr (get_signals (account), ==, "signed-in;");
      g_assert_cmpstr (nonet_account_get_server (account), ==, "https://example.org");
      g_assert_cmpstr (nonet_account_get_nickname (account), ==, "Ann");
      g_assert_cmpstr (nonet_account_get_code (account), ==, "ABCD3467");
      g_assert_cmpstr (nonet_account_get_email (account), ==, EMAIL);

      profile = nonet_disk_read (path_of ("ann/account.json"), NULL, &nonet_profile_format, NULL);
      g_assert_cmpstr (profile->token, ==, i == 0 ? MOCK_TOKEN : NULL);
    }

  put_file ("ann/account.json", "{\"version\":2}");
  g_assert_cmpstr (get_signals (member_new ("ann")), ==, "");
  g_assert_cmpint (n_problems_told, ==, 1);
  assert_file ("ann/account.json.unreadable", "{\"version\":2}");
}

/* The link leads to a folder at first, since permissions do not stop root. */
static void
test_refused_file_is_kept (void)
{
  put_file ("ann/target/filler", "");
  g_assert_no_errno (symlink ("target", path_of ("ann/account.json")));
  g_assert_cmpstr (get_signals (member_new ("ann")), ==, "");
  g_assert_cmpint (n_problems_told, ==, 1);

  g_assert_no_errno (g_rename (path_of ("ann/target"), path_of ("ann/folder")));
  put_online_fixture ("ann/target", "account.json");
  nonet_account_set_joining (member_new ("ann"), NONET_JOINING_NO);
  settle ();
  g_assert_cmpstr (get_signals (member_new ("ann")), ==, "signed-in;");
  g_assert_false (exists ("ann/account.json.unreadable"));
}

static void
test_which_servers (void)
{
  const char *sound[] = { "https://example.org", "http://localhost:1", "http://127.0.0.2",
                          "http://[::1]:1" };
  const char *exposed[] = { "http://example.org", "http://192.0.2.1", "http://127.0.0.1.example",
                            "http://localhost.example.org", "http://localhost@example.org" };

  for (gsize i = 0; i < G_N_ELEMENTS (sound); i++)
    g_assert_true (nonet_url_is_secure (sound[i]));

  for (gsize i = 0; i < G_N_ELEMENTS (exposed); i++)
    g_assert_false (nonet_url_is_secure (exposed[i]));
}

/* 0.0.0.0 is no loopback address, and yet it leads to the mock. */
static void
test_no_token_in_the_clear (void)
{
  g_auto (Mock) mock = { "HTTP/1.0 200 OK\r\n\r\n{}" };
  NonetAccount *account = join_mock (&mock);
  g_autofree char *exposed = g_strconcat ("http://0.0.0.0", strrchr (mock.address, ':'), NULL);
  g_autoptr (GString) edited = g_string_new (read_text (path_of ("ann/account.json")));
  g_autoptr (GError) error = NULL;

  g_assert_null (ask (account, exposed, "/v1/sign-in/email", NULL, &error));
  g_assert_error (error, NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_INSECURE);
  g_assert_false (adopt (account, exposed, ADMISSION (MOCK_TOKEN), NULL));

  g_string_replace (edited, mock.address, exposed, 0);
  put_file ("ann/account.json", edited->str);
  assert_fails (rename_to (member_new ("ann"), "Anna"), NONET_ONLINE_ERROR,
                NONET_ONLINE_ERROR_INSECURE);
  g_assert_cmpint (g_atomic_int_get (&mock.n_requests), ==, 0);
}

static void
test_token_only_in_calls (void)
{
  g_auto (Mock) mock = { "HTTP/1.0 401 No\r\n\r\n{\"error\":{\"code\":\"no-account\"}}" };
  NonetAccount *account = join_mock (&mock);

  g_assert_null (ask (account, mock.address, "/v1/sign-in/email", NULL, NULL));
  g_assert_false (g_atomic_int_get (&mock.saw_token));
  g_assert_true (nonet_account_is_signed_in (account));

  assert_fails (rename_to (account, "Anna"), NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_SIGNED_OUT);
  g_assert_true (g_atomic_int_get (&mock.saw_token));
}

static void
test_bad_admissions (void)
{
  const char *answers[] = { "{}", ADMISSION ("a\\r\\nb: c"), "{\"token\":\"" MOCK_TOKEN "\"}" };
  NonetAccount *account = member_new ("ann");

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    g_assert_false (adopt (account, "http://localhost", answers[i], NULL));

  g_assert_cmpstr (get_signals (account), ==, "");
}

/* None of them ends the sign-in, except that signing out here always does. */
static void
test_bad_answers (void)
{
  g_autofree char *filling = g_strnfill ((4 << 20) + 1, ' ');
  g_autofree char *huge = g_strconcat ("HTTP/1.0 200 OK\r\n\r\n", filling, NULL);
  const struct
  {
    const char *answer;
    NonetOnlineError code;
  } cases[] = {
    { "HTTP/1.0 307 Go\r\nLocation: /elsewhere\r\n\r\n", NONET_ONLINE_ERROR_REDIRECT },
    { "HTTP/1.0 401 No\r\n\r\nA proxy’s page", NONET_ONLINE_ERROR_MALFORMED },
    { "HTTP/1.0 502 Down\r\n\r\n", NONET_ONLINE_ERROR_UNREACHABLE },
    { "HTTP/1.0 200 OK\r\n\r\n[]", NONET_ONLINE_ERROR_MALFORMED },
    { huge, NONET_ONLINE_ERROR_TOO_LARGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Mock) mock = { cases[i].answer };
      NonetAccount *account = join_mock (&mock);

      assert_fails (leave (account, NONET_LEAVE_FOR_GOOD), NONET_ONLINE_ERROR, (int)cases[i].code);
      g_assert_cmpstr (get_signals (account), ==, "signed-in;");
      assert_fails (leave (account, NONET_LEAVE_HERE), NONET_ONLINE_ERROR, (int)cases[i].code);
      g_assert_false (exists ("ann/account.json"));
    }
}

static void
test_unsent_mail (void)
{
  g_auto (Mock) mock = { "HTTP/1.0 502 No\r\n\r\n{\"error\":{\"code\":\"no-mail\"}}" };
  g_autoptr (GError) error = NULL;

  mock_start (&mock);
  g_assert_null (ask (member_new ("ann"), mock.address, "/v1/sign-in/email", NULL, &error));
  g_assert_error (error, NONET_PROTOCOL_ERROR, NONET_PROTOCOL_ERROR_NO_MAIL);
}

static void
test_late_answer (void)
{
  g_auto (Mock) mock = { "HTTP/1.0 200 OK\r\n\r\n{\"nickname\":\"Anna\"}" };
  NonetAccount *account = join_mock (&mock);
  GAsyncResult *result = NULL;

  nonet_account_rename_async (account, "Anna", keep_result, &result);
  g_assert_true (adopt (account, mock.address, ADMISSION (MOCK_TOKEN), NULL));
  assert_fails (await_error (account, &result), NONET_ONLINE_ERROR, NONET_ONLINE_ERROR_SIGNED_OUT);
  g_assert_cmpstr (nonet_account_get_nickname (account), ==, "Ann");
  wait_for_token ("ann");
}

int
main (int argc, char **argv)
{
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_test_init (&argc, &argv, NULL);
  use_built_server ();

  g_test_add_func ("/account/two-computers", test_two_computers);
  g_test_add_func ("/account/export-and-delete", test_export_and_delete);
  g_test_add_func ("/account/files", test_files);
  g_test_add_func ("/account/refused-file-is-kept", test_refused_file_is_kept);
  g_test_add_func ("/account/which-servers", test_which_servers);
  g_test_add_func ("/account/no-token-in-the-clear", test_no_token_in_the_clear);
  g_test_add_func ("/account/token-only-in-calls", test_token_only_in_calls);
  g_test_add_func ("/account/bad-admissions", test_bad_admissions);
  g_test_add_func ("/account/bad-answers", test_bad_answers);
  g_test_add_func ("/account/unsent-mail", test_unsent_mail);
  g_test_add_func ("/account/late-answer", test_late_answer);

  return g_test_run ();
}
