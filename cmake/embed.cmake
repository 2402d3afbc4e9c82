# Compiles files into a target. They are listed, by file name, by the function
# `std::span<const EmbeddedFile> lifefate::<name>()`, which the target declares itself.
function(lifefate_embed target name)
  set(entries "")
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME file)
    file(READ ${path} hex HEX)
    string(LENGTH "${hex}" digits)
    math(EXPR bytes "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "      {\"${file}\", {\"${escaped}\", ${bytes}}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "engine/platform/embedded_file.hpp"

namespace lifefate {

std::span<const EmbeddedFile> @name@() {
  static constexpr EmbeddedFile kFiles[] = {
@entries@  };
  return kFiles;
}

}  // namespace lifefate
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
