core_sources += files(
  'attributes.c',
  'controls.c',
  'description.c',
  'element.c',
  'history.c',
  'model.c',
  'references.c',
)
