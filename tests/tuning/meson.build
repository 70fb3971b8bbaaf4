# docs/dev/engine.md says how to run it.
executable('tune-engine', 'tune-engine.c', dependencies: model_dep, build_by_default: false)
