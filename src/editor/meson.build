core_sources += files(
  'checker.c',
  'document.c',
  'draft.c',
  'opening.c',
  'origin.c',
  'selection.c',
)
