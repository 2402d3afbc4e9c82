foreach(layer platform numbers rules cells simd hashlife dense universe analysis)
  add_subdirectory(${layer})
endforeach()
