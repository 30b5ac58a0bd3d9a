wayfield_add_layer(graph)
target_link_libraries(wayfield_graph PUBLIC wayfield::lib)
# Otherwise position-independent code may not inline the functions that count each face's costs. In the algorithms,
# this would triple the time to compile.
target_compile_options(wayfield_graph PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
