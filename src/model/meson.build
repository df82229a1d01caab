core_sources += files(
  'controls.c',
  'description.c',
  'element.c',
  'history.c',
  'model.c',
  'references.c',
)
