lifefate_library(report PUBLIC lifefate_analysis lifefate_formats PRIVATE nlohmann_json::nlohmann_json)
lifefate_embed(lifefate_report name_files ${PROJECT_SOURCE_DIR}/patterns/names.tsv)
