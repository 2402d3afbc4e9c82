lifefate_library(picture PUBLIC lifefate_cells PRIVATE PNG::PNG GIF::GIF)
