app_deps = [
  core_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtksourceview-5', include_type: 'system'),
]

app_sources = files(
  'application.c',
  'editor-page.c',
  'export.c',
  'shortcut.c',
  'window.c',
)

# Each part's folder adds to app_sources.
# canvas

# inspector

subdir('panel')

# import

# A library, so that benchmarks can link the widgets.
app = static_library('tranzakt-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app, link_whole: resources, dependencies: app_deps)

tranzakt = executable('tranzakt', 'main.c', dependencies: app_dep, install: true)
