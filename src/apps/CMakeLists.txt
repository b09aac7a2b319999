include(GNUInstallDirs)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

add_custom_target(programs)

# fivefold_program(NAME MODULE) makes a program from main.cpp and the current folder's module.
function(fivefold_program name module)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE fivefold_${module})
  target_compile_options(${name} PRIVATE ${FIVEFOLD_WARNINGS})
  add_dependencies(programs ${name})
  install(TARGETS ${name})
endfunction()

foreach(folder common cli brain lab)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
