core_sources += files(
  'container.c',
  'rtf.c',
)
