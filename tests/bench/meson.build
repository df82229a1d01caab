
if get_option('window') and has_desktop
  benchmark(
    'canvas',
    executable('bench-canvas', 'canvas.c', dependencies: [app_dep, harness_dep]),
    depends: custom_target(output: 'gschemas.compiled', input: schemas, command: ['cp', '@INPUT@', '@OUTPUT@']),
    timeout: 600,
  )
endif
