cost = static_library('cost', 'cost.c', dependencies: support_dep)
hand_loop = executable('hand-loop', 'hand-loop.c', dependencies: cc.find_library('m', required: false))

benchmark(
  'speed',
  executable('bench-speed', 'speed.c', link_with: cost, dependencies: support_dep),
  args: [cli, hand_loop, meson.current_source_dir()],
  timeout: 600,
)

if get_option('window') and has_desktop
  benchmark(
    'canvas',
    executable('bench-canvas', 'canvas.c', dependencies: [app_dep, harness_dep]),
    depends: custom_target(output: 'gschemas.compiled', input: schemas, command: ['cp', '@INPUT@', '@OUTPUT@']),
    timeout: 600,
  )
endif
