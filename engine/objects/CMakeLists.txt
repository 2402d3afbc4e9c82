lifefate_library(objects PUBLIC lifefate_cells)
