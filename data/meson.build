datadir = get_option('datadir')

content = static_library(
  'tranzakt-content',
  gnome.compile_resources(
    'content-resources',
    'content.gresource.xml',
    source_dir: '..',
    c_name: 'trz_content',
  ),
  dependencies: core_deps,
  c_args: cc.get_supported_arguments('-Wno-missing-prototypes'),
)

schema_dir = meson.current_source_dir()
schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
install_man('tranzakt.1')
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.mime.xml', install_dir: datadir / 'mime/packages', rename: app_id + '.xml')

metainfo = files(app_id + '.metainfo.xml')
install_data(metainfo, install_dir: datadir / 'metainfo')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
