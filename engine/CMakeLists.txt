foreach(layer platform names numbers rules cells simd hashlife dense universe certificate objects
    verify periods prove search describe api study)
  add_subdirectory(${layer})
endforeach()
