lifefate_library(study PUBLIC lifefate_api)
