core_sources += files(
  'container.c',
  'head.c',
  'labels.c',
  'operands.c',
  'plain.c',
  'points.c',
  'read.c',
  'rtf.c',
  'save.c',
  'statements.c',
  'words.c',
  'write.c',
)
