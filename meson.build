project(
  'handsup',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.handsup.HandsUp'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-unix-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pango_dep = dependency('pango', version: '>= 1.50')
sqlite_dep = dependency('sqlite3', version: '>= 3.38')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2')
qrencode_dep = dependency('libqrencode')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m')

config = configuration_data()
config.set_quoted('HU_APP_ID', app_id)
config.set_quoted('HU_VERSION', meson.project_version())
config.set_quoted('HU_RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('HU_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('HU_BUILD_DIR', meson.project_build_root())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="handsup"',
  '-DGETTEXT_PACKAGE="handsup"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DSOUP_VERSION_MIN_REQUIRED=SOUP_VERSION_3_2',
  '-DSOUP_VERSION_MAX_ALLOWED=SOUP_VERSION_3_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# Includes name their folder, so a target's own folder stays off the search path.
library_options = {
  'include_directories': include_directories('.', 'src'),
  'implicit_include_directories': false,
}

subdir('ui')
subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
