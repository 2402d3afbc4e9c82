foreach(layer platform numbers rules names cells timeline plain certificate objects verify simd
    hashlife dense universe soups periods prove search describe api study)
  add_subdirectory(${layer})
endforeach()
