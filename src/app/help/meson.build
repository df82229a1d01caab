app_sources += files(
  'about.c',
  'keys.c',
  'manual-page.c',
  'manual-window.c',
)
