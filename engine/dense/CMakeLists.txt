lifefate_library(dense PUBLIC lifefate_simd)
