glib_tests += {'solver/solver': [solver_dep]}
glib_tests += {'solver/techniques': [solver_dep]}
glib_tests += {'solver/search': [solver_dep]}
