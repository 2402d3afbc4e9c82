lifefate_library(hashlife PUBLIC lifefate_simd)
