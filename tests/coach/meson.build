glib_tests += {'coach/totals': [coach_dep]}
