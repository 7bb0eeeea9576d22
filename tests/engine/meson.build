glib_tests += {
  'engine/batch': [engine_dep],
  'engine/calendar': [engine_dep],
  'engine/clock': [engine_dep],
  'engine/day': [engine_dep],
  'engine/drill': [engine_dep],
  'engine/game': [engine_dep],
  'engine/hint': [engine_dep],
  'engine/jobs': [engine_dep],
  'engine/practice': [engine_dep],
  'engine/selection': [engine_dep],
  'engine/tools': [engine_dep],
  'engine/tutor': [engine_dep],
}
