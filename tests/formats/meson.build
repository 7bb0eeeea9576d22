glib_tests += {
  'formats/json-member': [formats_dep],
  'formats/reader': [formats_dep],
}
