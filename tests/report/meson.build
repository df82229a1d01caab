unit_tests += {
  'table': files('test-table.c'),
}
