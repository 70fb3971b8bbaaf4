draw_sources = files()
subdir('study')

draw_deps = [core_dep, gio_dep, cairo_dep, pango_dep, rsvg_dep]
draw_lib = static_library('rith-draw', draw_sources, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
