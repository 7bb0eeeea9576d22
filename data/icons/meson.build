install_subdir('hicolor', install_dir: datadir / 'icons')
