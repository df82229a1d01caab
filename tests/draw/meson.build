unit_tests += {
  'chart-layout': files('test-chart-layout.c'),
  'figure': files('test-figure.c'),
}
