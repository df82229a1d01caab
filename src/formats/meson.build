core_sources += files(
  'language.c',
  'open.c',
  'xml-element.c',
  'xml-parser.c',
  'xml-read.c',
  'xml-vocabulary.c',
  'xml-write.c',
)

subdir('gpss')
subdir('listing')
subdir('pilgrim')
subdir('simnet')
