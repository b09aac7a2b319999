fivefold_module(eval HOT USES fivefold_board)
target_link_libraries(fivefold_eval PRIVATE hwy::hwy)
target_compile_definitions(fivefold_eval PRIVATE FIVEFOLD_NETS="${PROJECT_SOURCE_DIR}/nets")
# Highway includes these files once for each target.
set_source_files_properties(kernels.cpp hearing_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# For base/embedding.h.
file(GLOB nets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/nets/*.net)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${nets})
foreach(net ${nets})
  file(MD5 ${net} hash)
  string(APPEND hashes ${hash})
endforeach()
set_source_files_properties(embedded.cpp PROPERTIES
                            COMPILE_DEFINITIONS FIVEFOLD_NETS_HASH="${hashes}")
