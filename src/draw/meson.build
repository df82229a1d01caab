core_sources += files(
  'figure.c',
  'text.c',
  'theme.c',
)
