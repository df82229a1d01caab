app_sources += files(
  'import-page.c',
  'listing-problems.c',
  'listing-view.c',
  'preview.c',
)
