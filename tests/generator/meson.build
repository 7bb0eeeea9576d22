glib_tests += {'generator/generator': [generator_dep]}
