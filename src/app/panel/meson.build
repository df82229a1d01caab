app_sources += files(
  'chart-pane.c',
  'chart-view.c',
  'outcome.c',
  'panel.c',
  'problems-page.c',
  'results-page.c',
  'table-list.c',
  'table-row.c',
)
