core_sources += files(
  'selection.c',
)
