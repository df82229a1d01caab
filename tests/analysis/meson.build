unit_tests += {
  'check': files('check.c', 'sketch.c'),
  'traffic': files('traffic.c', 'sketch.c'),
}
