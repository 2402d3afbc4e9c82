lifefate_library(search PUBLIC lifefate_prove)
