lifefate_library(platform PUBLIC Boost::boost fmt::fmt Threads::Threads PRIVATE TBB::tbb
  ${CMAKE_DL_LIBS})
if(LIFEFATE_SANITIZE MATCHES address)
  target_compile_definitions(lifefate_platform PRIVATE LIFEFATE_ADDRESS_SANITIZER)
elseif(LIFEFATE_SANITIZE MATCHES thread)
  # oneTBB is not instrumented, so its inline half must not be either.
  set_source_files_properties(workers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS LIFEFATE_THREAD_SANITIZER)
endif()
