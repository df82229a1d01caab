core_sources += files(
  'chart-table.c',
)
