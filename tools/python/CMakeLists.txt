find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(lifefate_python NO_EXTRAS ${sources})
target_link_libraries(lifefate_python PRIVATE lifefate_render)
target_compile_definitions(lifefate_python PRIVATE LIFEFATE_VERSION="${PROJECT_VERSION}")

# With build/python on its path, Python can import the package as it is in the checkout.
set(package ${PROJECT_BINARY_DIR}/python/lifefate)
set_target_properties(lifefate_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lifefate lifefate/*.*)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/lifefate/${file} ${package}/${file} SYMBOLIC)
endforeach()
