add_library(wayfield_js_callbacks OBJECT callbacks.cpp)
wayfield_configure(wayfield_js_callbacks)
target_link_libraries(wayfield_js_callbacks PRIVATE wayfield_c)

# Makes NAME.wasm, with those of the header's functions that the pattern does not match, and what they use. It needs none
# of Emscripten's JavaScript: src/engine.ts gives it all its imports.
function(wayfield_configure_module target name left_out)
    set(header ${PROJECT_SOURCE_DIR}/c/include/wayfield/wayfield.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(READ ${header} declarations)
    string(REGEX MATCHALL " wayfield_[a-z_]+\\(" functions "${declarations}")
    list(TRANSFORM functions REPLACE " (.+)\\(" "_\\1")
    list(FILTER functions EXCLUDE REGEX "^_wayfield_(${left_out})$")
    list(JOIN functions , exports)
    wayfield_configure(${target})
    target_link_libraries(${target} PRIVATE wayfield_js_callbacks wayfield_c)
    target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_malloc,_free,${exports})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
endfunction()

add_executable(wayfield_js)
wayfield_configure_module(wayfield_js wayfield "")
target_link_options(wayfield_js PRIVATE "$<$<CONFIG:Release>:SHELL:${CMAKE_CXX_FLAGS_RELEASE}>")
