core_sources += files(
  'description.c',
  'element.c',
  'history.c',
  'model.c',
)
