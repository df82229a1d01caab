unit_tests += {
  'check': files('check.c', 'sketch.c'),
  'theory': files('theory.c'),
  'traffic': files('traffic.c', 'sketch.c'),
}
