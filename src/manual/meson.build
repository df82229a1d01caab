core_sources += files(
  'inline.c',
  'markdown.c',
)
