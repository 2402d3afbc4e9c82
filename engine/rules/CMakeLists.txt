lifefate_library(rules PUBLIC lifefate_numbers)
