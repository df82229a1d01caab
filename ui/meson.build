# Nothing refers to a resource's code, so programs link this library whole.
resources = static_library(
  'tranzakt-resources',
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'trz_ui'),
  dependencies: core_deps,
  c_args: cc.get_supported_arguments('-Wno-missing-prototypes'),
)
