# The API as a WebAssembly module, for web/engine/wasm.
add_executable(fivefold_wasm module.cpp)
target_link_libraries(fivefold_wasm PRIVATE fivefold_api)
target_compile_options(fivefold_wasm PRIVATE ${FIVEFOLD_WARNINGS} -Os)
set(host ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
target_link_options(fivefold_wasm PRIVATE
                    --no-entry --js-library=${host} -O1 -lnodefs.js -sEXPORT_ES6 -sASSERTIONS=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -g0 -Wl,--compress-relocations,--strip-debug
                    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,NODEFS,HEAPU8,ccall,stringToNewUTF8)
set(name engine)
if(FIVEFOLD_WASM_THREADS)
  set(name engine-threads)
  # A thread cannot start while its maker waits, so all are started beforehand.
  target_link_options(fivefold_wasm PRIVATE -Wno-pthreads-mem-growth -sDEFAULT_PTHREAD_STACK_SIZE=8MB
                      -sPTHREAD_POOL_SIZE=Module.helpers)
endif()
set_target_properties(fivefold_wasm PROPERTIES OUTPUT_NAME ${name} LINK_DEPENDS ${host})
