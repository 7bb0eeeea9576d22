glib_tests += {}
