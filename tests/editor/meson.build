unit_tests += {
  'import': files('test-import.c'),
  'checker': files('test-checker.c'),
  'document': files('test-document.c'),
  'code-editing': files('test-code-editing.c'),
  'property': files('test-property.c'),
  'editor-arranging': files('desk.c', 'test-arranging.c'),
  'editor-clipboard': files('desk.c', 'test-clipboard.c'),
  'editor-linking': files('desk.c', 'test-linking.c'),
  'editor-random-edits': files('desk.c', 'test-random-edits.c'),
  'editor-view': files('desk.c', 'test-view.c'),
  'questions': files('test-questions.c'),
}
