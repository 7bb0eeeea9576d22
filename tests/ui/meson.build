# Exported symbols let a test find a template's class by its name.
export_dep = dependency('gmodule-export-2.0')

glib_tests += {
  'ui/pages': [ui_dep],
  'ui/spinner': [ui_dep],
  'ui/templates': [ui_dep, export_dep],
  'ui/toast': [ui_dep],
}

# Fontconfig keeps its tables to the end, where the leak checker cannot trace them.
suppressions = meson.project_source_root() / 'tests' / 'e2e' / 'lsan.supp'
test_env.set('LSAN_OPTIONS', f'suppressions="@suppressions@":print_suppressions=0')
