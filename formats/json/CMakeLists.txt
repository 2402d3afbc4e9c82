lifefate_library(json PUBLIC lifefate_formats lifefate_certificate PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(lifefate_json PRIVATE ${LIGHT_OPTIMISATION})
