glib_tests += {
  'store/desk': [store_dep],
  'store/save-format': [store_dep],
  'store/store': [store_dep],
}
