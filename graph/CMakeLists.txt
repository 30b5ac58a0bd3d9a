wayfield_add_layer(graph
    src/boost_conversions.cpp
    src/compiled_graph.cpp
    src/edge_extras.cpp
    src/face_graph.cpp
    src/heuristic.cpp
    src/lattice_compiler.cpp
    src/lattice_steps.cpp
    src/link_table.cpp
    src/polygon_compiler.cpp
    src/prices.cpp
    src/rules.cpp
    src/ticks.cpp)
target_link_libraries(wayfield_graph PUBLIC wayfield::lib)
