install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

# Exec is absolute, because a menu does not search the prefix for programs.
i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'bindir': bindir},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

# The screenshots have no web address, so the metainfo names their installed copies.
# With a prefix of ~/.local, share/nonet would be the player's own folder.
screenshotdir = datadir / app_id / 'screenshots'
install_subdir('screenshots', strip_directory: true, install_dir: screenshotdir)

i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'screenshotdir': screenshotdir},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml',
  rename: app_id + '.xml',
  install_dir: datadir / 'mime' / 'packages',
)

foreach program : ['nonet', 'nonet-cli'] + (online ? ['nonet-server'] : [])
  install_man('man' / program + (program == 'nonet' ? '.6' : '.1'))
  install_data('completion' / program + '.sh',
    rename: program,
    install_dir: datadir / 'bash-completion' / 'completions',
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

subdir('icons')
