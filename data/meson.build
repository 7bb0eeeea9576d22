install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
