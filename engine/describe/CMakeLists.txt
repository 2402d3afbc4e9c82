lifefate_library(describe PUBLIC lifefate_verify)
lifefate_embed(lifefate_describe name_files ${PROJECT_SOURCE_DIR}/patterns/names.tsv)
