lifefate_library(report PUBLIC lifefate_api lifefate_json
  PRIVATE nlohmann_json::nlohmann_json)
