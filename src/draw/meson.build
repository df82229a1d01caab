core_sources += files(
  'chart-histogram.c',
  'chart-kinds.c',
  'chart-layout.c',
  'chart-length.c',
  'chart-painter.c',
  'chart-utilisation.c',
  'chart.c',
  'density.c',
  'figure.c',
  'text.c',
  'theme.c',
  'ticks.c',
)
