widget_benchmarks += 'bench-frame.c'
