draw_sources = files(
  'rith-draw-board.c',
  'rith-draw-labels.c',
  'rith-draw-marks.c',
  'rith-draw-piece.c',
  'rith-draw-squares.c',
  'rith-draw-threat.c',
  'rith-example-marks.c',
  'rith-export.c',
  'rith-geometry.c',
  'rith-label-placer.c',
  'rith-look.c',
  'rith-marks.c',
  'rith-pen.c',
  'rith-piece-set.c',
  'rith-roman.c',
  'rith-scene.c',
)
subdir('print')
subdir('study')

# A set is a folder of data/sets with these files; docs/dev/content.md says what goes in them.
piece_sets = ['wood', 'manuscript', 'high-contrast']

set_files = ['set.ini', 'grain.svg']
foreach side : ['white', 'black']
  foreach shape : ['circle', 'triangle', 'square', 'pyramid']
    set_files += '@0@-@1@.svg'.format(side, shape)
  endforeach
endforeach

set_entries = []
foreach piece_set : piece_sets
  foreach name : set_files
    set_entries += '<file>@0@/@1@</file>'.format(piece_set, name)
  endforeach
endforeach

sets_resource = gnome.compile_resources('rith-sets-resource',
  configure_file(
    input: 'sets.gresource.xml.in',
    output: 'sets.gresource.xml',
    configuration: {'APP_PATH': app_path, 'FILES': '\n'.join(set_entries)},
  ),
  source_dir: meson.project_source_root() / 'data' / 'sets',
  c_name: 'rith_sets',
)

draw_deps = [core_dep, gio_dep, cairo_dep, pango_dep, rsvg_dep]
draw_lib = static_library('rith-draw', draw_sources, sets_resource, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
