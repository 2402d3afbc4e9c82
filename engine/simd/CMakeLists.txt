lifefate_library(simd PUBLIC lifefate_core)
target_include_directories(lifefate_simd SYSTEM PRIVATE ${Highway_INCLUDE_DIRS})
# Highway compiles kernel.cpp once for each target by making it include itself.
set_target_properties(lifefate_simd PROPERTIES UNITY_BUILD OFF)
