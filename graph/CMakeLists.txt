wayfield_add_layer(graph)
target_link_libraries(wayfield_graph PUBLIC wayfield::lib)
