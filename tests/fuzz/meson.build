# Only clang can link it: tests/fuzz/run does that.
executable('fuzz-reader', 'fuzz-reader.c',
  dependencies: formats_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
