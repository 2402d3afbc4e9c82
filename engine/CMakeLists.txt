foreach(layer core simd hashlife dense universe analysis)
  add_subdirectory(${layer})
endforeach()
