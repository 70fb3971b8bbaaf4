benchmarks += 'bench-progressions.c'
