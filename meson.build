project('rithmomachia', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.rithmomachia.Rithmomachia'
app_path = '/' + app_id.replace('.', '/')
datadir = get_option('prefix') / get_option('datadir')

# System includes keep the libraries' own headers out of warnings and lint.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DAPP_ID="@0@"'.format(app_id),
  '-DAPP_PATH="@0@"'.format(app_path),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DVERSION="@0@"'.format(meson.project_version()),
  '-DG_LOG_DOMAIN="Rith"',
  # One source serves old and new toolkits: nothing newer than these may be called.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-fno-semantic-interposition',
    '-Wdeclaration-after-statement',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave trailing fields zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests').allowed()
  subdir('tests')
endif
