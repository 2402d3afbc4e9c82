lifefate_library(cells PUBLIC lifefate_rules)
