engine_sources = files(
  'rith-cursor.c',
  'rith-engine.c',
  'rith-evaluation.c',
  'rith-goals.c',
  'rith-level.c',
  'rith-match.c',
  'rith-picker.c',
  'rith-prospects.c',
  'rith-root.c',
  'rith-samples.c',
  'rith-search.c',
  'rith-solver.c',
  'rith-table.c',
)

engine_lib = static_library('rith-engine', engine_sources,
  dependencies: [core_dep, dependency('threads')],
  pic: true,
)
