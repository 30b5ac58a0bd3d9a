find_package(TBB CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

wayfield_add_layer(algorithms)
target_link_libraries(wayfield_algorithms PUBLIC wayfield::graph PRIVATE TBB::tbb hwy::hwy)
# Highway includes this file in itself, once for each instruction set.
set_source_files_properties(fields/tile_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
