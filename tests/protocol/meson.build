glib_tests += {'protocol/messages': [protocol_dep]}
