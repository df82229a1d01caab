unit_tests += {
  'markdown': files('test-markdown.c'),
}
