benchmarks += 'bench-search.c'
