unit_tests += {
  'chart-kinds': files('test-chart-kinds.c'),
  'chart-layout': files('test-chart-layout.c'),
  'figure': files('test-figure.c'),
  'live': files('test-live.c'),
  'scene': files('test-scene.c'),
}
