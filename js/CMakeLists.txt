# The package's wayfield.wasm. It needs none of Emscripten's JavaScript: src/engine.ts gives it all its imports.
add_executable(wayfield_js callbacks.cpp)
wayfield_configure(wayfield_js)
target_link_libraries(wayfield_js PRIVATE -Wl,--whole-archive wayfield_c -Wl,--no-whole-archive)
target_link_options(wayfield_js PRIVATE --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_malloc,_free
    "$<$<CONFIG:Release>:SHELL:${CMAKE_CXX_FLAGS_RELEASE}>")
set_target_properties(wayfield_js PROPERTIES OUTPUT_NAME wayfield SUFFIX .wasm)
