foreach(layer platform names numbers rules cells timeline plain certificate objects verify simd
    hashlife dense universe soups periods prove search describe api study)
  add_subdirectory(${layer})
endforeach()
