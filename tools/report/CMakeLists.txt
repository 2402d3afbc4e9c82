lifefate_library(report PUBLIC lifefate_api lifefate_certificate_file
  PRIVATE nlohmann_json::nlohmann_json)
