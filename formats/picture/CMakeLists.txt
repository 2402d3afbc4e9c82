lifefate_library(picture PUBLIC lifefate_core PRIVATE PNG::PNG PkgConfig::Cgif)
