core_sources += files(
  'file.c',
  'i18n.c',
  'number.c',
  'problem.c',
  'spelling.c',
  'terminal.c',
  'tongue.c',
)
