lifefate_library(analysis PUBLIC lifefate_universe)
file(GLOB sources CONFIGURE_DEPENDS check/*.cpp describe/*.cpp objects/*.cpp prove/*.cpp)
target_sources(lifefate_analysis PRIVATE ${sources})
