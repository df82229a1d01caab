core_sources += files(
  'chart-table.c',
  'complete-table.c',
  'gpss-tables.c',
  'event-table.c',
  'json.c',
  'pilgrim-table.c',
  'result-tables.c',
  'table-delimited.c',
  'table-html.c',
  'table-text.c',
  'table.c',
)
